// Feeds damaged input to the parsers, which must answer and never throw. `npm run fuzz -- [SECONDS] [SEED]`
// An input that fails is written to .cache/fuzz, to become a test.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { unzipSync, zipSync } from 'fflate';
import { seededRandom } from 'guess-the-word/engine';
import {
  classFileFormat,
  readChallenge,
  readClassLink,
  readResultCodes,
} from 'guess-the-word/records';
import { readRegister, readWords } from 'guess-the-word/words';
import { seal } from '../projects/records/links/codec';
import { readRequest, SHAPES, type OwnRequestName } from '../projects/server/requests/schemas';

const [seconds = 60, seed = Date.now() % 1e6] = process.argv.slice(2).map(Number);
const { below, pick } = seededRandom(seed);
const SLOW_MILLISECONDS = 2000;
const PIECES = [
  ...'"\t,;\n\r|:=#<>[]{}()/\\&\0\ufeff\u202e\u0301',
  '{{c1::',
  '__proto__',
  'constructor',
  '99999999',
  '-1',
  '&#x110000;',
  'Week 1\n',
  '\n---\n',
];
const VALUES = [
  null,
  '',
  0,
  -1,
  1e308,
  0.5,
  true,
  [],
  {},
  [[]],
  '__proto__',
  'constructor',
  '\ud800',
  'x'.repeat(5000),
];

function damaged(bytes: Uint8Array): Uint8Array {
  let result = Buffer.from(bytes);
  for (let changes = 1 + below(4); changes > 0; changes--) {
    const [at, from] = [below(result.length + 1), below(result.length + 1)];
    const put = pick([
      Buffer.from(pick(PIECES).repeat(pick([1, 1, 2, 300]))),
      Buffer.of(below(256)),
      result.subarray(from, from + below(60)),
      Buffer.of(),
    ]);
    result = Buffer.concat([
      result.subarray(0, at),
      put,
      result.subarray(at + pick([0, put.length, below(30)])),
    ]);
  }
  return result;
}

/** Mostly inside a zip, since its checks would stop nearly all damage to the outside. */
function damagedFile(bytes: Uint8Array): Uint8Array {
  if (bytes[0] !== 0x50 || bytes[1] !== 0x4b || below(4) === 0) return damaged(bytes);
  const parts = unzipSync(bytes);
  const name = pick(Object.keys(parts));
  return zipSync({ ...parts, [name]: damaged(parts[name]!) }, { level: 0 });
}

function damagedValue(value: unknown): unknown {
  if (typeof value !== 'object' || value === null || below(12) === 0) return pick(VALUES);
  const key = pick([...Object.keys(value), 'length']);
  const copy = structuredClone(value) as Record<string, unknown>;
  return key === 'length' ? copy : Object.assign(copy, { [key]: damagedValue(copy[key]) });
}

const filesIn = (folder: string) =>
  readdirSync(folder)
    .filter((name) => name !== 'expected.json')
    .map((name) => ({ name, bytes: readFileSync(`${folder}/${name}`) }));
const sample = (name: string) =>
  JSON.parse(readFileSync(`projects/records/fixtures/${name}.json`, 'utf8'));
const [wordFiles, registers] = [
  filesIn('projects/words/fixtures'),
  filesIn('projects/words/register/fixtures'),
];
const packages = wordFiles.filter(({ name }) => name.endsWith('.apkg'));
const links = Object.values<{ text: string; value: object }>(sample('links-2')).filter(
  ({ text }) => text,
);
const classFile = sample('class-file-1');
const pass = { code: 'BCDFGH', token: 'a'.repeat(48), key: 'a'.repeat(48), classId: 'a', id: 'a' };
const requests = [
  { mode: 'live', list: links[0]!.value },
  { number: 1, word: 1, move: { kind: 'letter', letter: 'a' } },
  { command: { type: 'rename', seat: 'a', name: 'A' } },
  { steps: sample('learn-step-1').data },
];

type Target = () => [input: Uint8Array | string, read: () => unknown];

const ofFiles =
  (files: typeof wordFiles, read: (file: File) => unknown): Target =>
  () => {
    const { name, bytes } = pick(files);
    const input = damagedFile(bytes);
    return [input, () => read(new File([input as Uint8Array<ArrayBuffer>], name))];
  };

const TARGETS: Record<string, Target> = {
  words: ofFiles(wordFiles, readWords),
  registers: ofFiles([...registers, ...wordFiles.slice(0, 5)], readRegister),
  packages: ofFiles(packages, readWords),
  links() {
    const { text, value } = pick(links);
    const data = damagedValue({
      format: pick(['class-link', 'challenge', 'class-result']),
      version: 2,
      data: value,
    });
    const input = below(2)
      ? String(Buffer.from(damaged(Buffer.from(text))))
      : seal(Buffer.from(JSON.stringify(data)));
    return [
      input,
      () => [readClassLink(input), readChallenge(input), readResultCodes(`GTW-${input}-END`)],
    ];
  },
  requests() {
    const input = JSON.stringify([
      damagedValue({ ...pass, ...pick(requests) }),
      damagedValue(classFile),
    ]);
    const [request, file] = JSON.parse(input);
    return [
      input,
      () => [
        ...Object.keys(SHAPES).map((name) => readRequest(name as OwnRequestName, request)),
        classFileFormat.read(file),
      ],
    ];
  },
};

mkdirSync('.cache/fuzz', { recursive: true });
const found = new Set<string>();
for (const [name, target] of Object.entries(TARGETS)) {
  const end = performance.now() + (seconds * 1000) / Object.keys(TARGETS).length;
  let runs = 0;
  for (; performance.now() < end; runs++) {
    const [input, read] = target();
    const start = performance.now();
    const thrown = await Promise.resolve()
      .then(read)
      .then(
        () => '',
        (error: Error) => String(error.stack).split('\n', 2).join(''),
      );
    const fault =
      thrown || (performance.now() - start > SLOW_MILLISECONDS ? `${name} is slow` : '');
    if (!fault || found.has(fault)) continue;
    writeFileSync(`.cache/fuzz/${name}-${found.add(fault).size}`, input);
    console.log(`  ${name}-${found.size}: ${fault}`);
  }
  console.log(`${name}: ${runs} inputs, seed ${seed}`);
}
process.exitCode = Number(found.size > 0);
