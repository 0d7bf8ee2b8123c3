// Turns a release's API reports into a program, which compiles only while each export still works.
import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { TYPES } from './api-extract';
import { ENTRIES } from './build-entries';

/** Programs read these and do not build them, so they may gain required fields. */
const RESULTS = [
  ...['View', 'MatchView', 'CoachRefusal', 'ReviewedGuess'],
  ...['Reading', 'ReadError', 'EntryProblem', 'Skipped', 'Suggestion'],
];

const HELPERS = `
type Fits<Given extends Wanted, Wanted> = Given;
/** A field that holds a code may gain codes. */
type Open<Value> = Value extends string ? string : Value;
type Read<Shape> = { [Field in keyof Shape]: Open<Shape[Field]> };`;

/** The type of the machine lists all its actions and events, so it is tried by use. */
const MACHINE_IN_USE = `
import { createActor } from 'xstate';
createActor(gameMachine, { input: { variant: {} as Variant } }).send({} as Was_GameEvent);`;

const EXPORT = /^export (interface|type|function|class|const) (\w+)/gm;

/** Needs today's declarations, which `extractApi` leaves in the cache. */
export function keepsRelease(reportFolder: string): boolean {
  const folder = join(TYPES, basename(reportFolder));
  mkdirSync(folder, { recursive: true });
  for (const [name, file] of Object.entries(ENTRIES)) {
    const report = readFileSync(join(reportFolder, `${name}.api.md`), 'utf8');
    writeFileSync(join(folder, `${name}.ts`), programOf(report, `guess-the-word/${file}`));
  }
  const compilerOptions = {
    strict: true,
    noEmit: true,
    skipLibCheck: true,
    target: 'ES2023',
    module: 'preserve',
    types: [],
  };
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions }));
  const tsc = ['node_modules/typescript/bin/tsc', '--project', folder];
  return spawnSync(process.execPath, tsc, { stdio: 'inherit' }).status === 0;
}

/** Each old declaration becomes `Was_Name`. The names in its body mean today's, as in a program. */
function programOf(report: string, library: string): string {
  const source = report
    .split(/^```.*$/m)[1]!
    // A report renames an export that has the name of a global.
    .replace(/^export \{ Option_2 as Option \}$/m, '')
    .replace(/^type Option_2/m, 'export type Option')
    .replaceAll('Option_2', 'Option')
    .replace(/^ *protected .*$/gm, '');
  const exports = [...source.matchAll(EXPORT)];
  return [
    `import { ${exports.map(([, , name]) => name).join(', ')} } from '${library}';`,
    HELPERS,
    source.replace(EXPORT, 'declare $1 Was_$2').replace(/^(class|const) /gm, 'declare $1 '),
    ...exports.flatMap(([, kind, name]) => checksOf(kind!, name!)),
  ].join('\n');
}

function checksOf(kind: string, name: string): string[] {
  const canBuild = `type Build_${name} = Fits<Was_${name}, ${name}>;`;
  const canRead = `type Read_${name} = Fits<${name}, Read<Was_${name}>>;`;
  if (name === 'gameMachine') return [MACHINE_IN_USE];
  if (kind === 'type') return [canBuild];
  if (kind === 'interface') return RESULTS.includes(name) ? [canRead] : [canBuild, canRead];
  return [`type Use_${name} = Fits<typeof ${name}, typeof Was_${name}>;`];
}
