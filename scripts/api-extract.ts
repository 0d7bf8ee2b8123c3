import { execFileSync } from 'node:child_process';
import { cpSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import {
  CompilerState,
  Extractor,
  ExtractorConfig,
  ExtractorLogLevel,
} from '@microsoft/api-extractor';
import { ENTRIES } from './build-entries';

const TYPES = resolve('.cache/types');

/** Where to put each library's rolled-up types, and its report. Either may be left out. */
interface Targets {
  typesFolder?: string;
  reportFolder?: string;
}

export function extractApi(targets: Targets): void {
  emitDeclarations();
  const configs = Object.entries(ENTRIES).map(([name, file]) => configOf(name, file, targets));
  const compilerState = CompilerState.create(configs[0]!, {
    additionalEntryPoints: configs.map((config) => config.mainEntryPointFilePath),
  });
  for (const config of configs) {
    const { succeeded } = Extractor.invoke(config, {
      compilerState,
      localBuild: true,
      messageCallback: (message) => (message.handled = message.category === 'console'),
    });
    if (!succeeded) throw new Error(`The types of ${config.mainEntryPointFilePath} are faulty.`);
  }
}

function emitDeclarations(): void {
  rmSync(TYPES, { recursive: true, force: true });
  const tsc = ['node_modules/typescript/bin/tsc', '--project', 'tsconfig.lib.json'];
  execFileSync(process.execPath, tsc, { stdio: 'inherit' });
  // Found in a node_modules folder, another library is imported by name instead of being copied in.
  cpSync(`${TYPES}/lib`, `${TYPES}/node_modules/guess-the-word`, { recursive: true });
  writeFileSync(`${TYPES}/package.json`, '{}');
}

function configOf(name: string, file: string, { typesFolder, reportFolder }: Targets) {
  const off = { logLevel: ExtractorLogLevel.None, addToApiReportFile: false };
  const compilerOptions = {
    strict: true,
    skipLibCheck: true,
    target: 'ES2023',
    module: 'preserve',
    types: [],
  };
  return ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: resolve('package.json'),
    configObject: {
      projectFolder: resolve(),
      mainEntryPointFilePath: `${TYPES}/lib/${file}.d.ts`,
      compiler: { overrideTsconfig: { compilerOptions, files: [`${TYPES}/lib/${file}.d.ts`] } },
      newlineKind: 'lf',
      dtsRollup: {
        enabled: Boolean(typesFolder),
        untrimmedFilePath: resolve(typesFolder ?? TYPES, `${name}.d.ts`),
      },
      apiReport: {
        enabled: Boolean(reportFolder),
        reportFileName: name,
        reportFolder: resolve(reportFolder ?? TYPES),
        reportTempFolder: TYPES,
        // A type that an export mentions is part of the API, exported or not.
        includeForgottenExports: true,
      },
      messages: {
        compilerMessageReporting: { default: { logLevel: ExtractorLogLevel.Error } },
        extractorMessageReporting: { default: off },
        tsdocMessageReporting: { default: off },
      },
    },
  });
}
