// Runs the quick specs for Stryker. Starting jest costs a second for each mutant, so this bundles
// them once and calls them in one process, with jest's own `expect`, `each` and mocks.
import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { compileFunction } from 'node:vm';
import { declareClassPlugin, PluginKind } from '@stryker-mutator/api/plugin';
import {
  determineHitLimitReached,
  TestStatus,
  toMutantRunResult,
} from '@stryker-mutator/api/test-runner';
import { build } from 'esbuild';
import { expect } from 'expect';
import { bind } from 'jest-each';
import * as mocks from 'jest-mock';

const leftOut =
  /any-list|real-lists|invariants|conformance|variants\/(daily\/time|dictionary|evil|pictures|.*packs)/;
const slowTest = /twenty thousand/;
const slower = /machine|languages/;

const quickSpecs = () =>
  ['engine', 'classroom', 'variants']
    .map((name) => `projects/${name}`)
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true }).map((file) => `${folder}/${file}`),
    )
    .filter((file) => file.endsWith('.spec.ts') && !leftOut.test(file))
    .sort((one, other) => slower.test(one) - slower.test(other));

/** Shared with the instrumented code, which reads the active mutant here and counts its hits. */
const stryker = (globalThis.__stryker__ ??= {});
const require = createRequire(import.meta.url);

class BundledSpecs {
  capabilities = () => ({ reloadEnvironment: true });

  async init() {
    // XState throws an actor's error again from a timer, by when another mutant has its turn.
    process.on('uncaughtException', () => undefined);
    this.specs = quickSpecs();
    const loaders = this.specs.map((file) => `'${file}': () => require('./${file}')`);
    const { outputFiles } = await build({
      stdin: { contents: `module.exports = { ${loaders} }`, resolveDir: '.' },
      // Stryker has by now moved into its instrumented copy of the project.
      absWorkingDir: process.cwd(),
      bundle: true,
      platform: 'node',
      packages: 'external',
      write: false,
    });
    const globals = ['module', 'require', 'describe', 'it', 'test', 'expect', 'jest'];
    this.bundle = compileFunction(outputFiles[0].text, globals);
  }

  async dryRun() {
    return { ...(await this.run()), mutantCoverage: stryker.mutantCoverage };
  }

  async mutantRun({ activeMutant, testFilter, hitLimit }) {
    Object.assign(stryker, { activeMutant: activeMutant.id, hitCount: 0, hitLimit });
    const result = await this.run(testFilter);
    return toMutantRunResult(determineHitLimitReached(stryker.hitCount, hitLimit) ?? result);
  }

  /** Stops at the first failure: one is enough to kill a mutant. */
  async run(ids) {
    const tests = [];
    for (const { id, body } of this.tests(ids)) {
      const start = performance.now();
      const result = { id, name: id, status: TestStatus.Success };
      stryker.currentTestId = id;
      try {
        await body();
      } catch (error) {
        Object.assign(result, { status: TestStatus.Failed, failureMessage: String(error) });
      }
      stryker.currentTestId = undefined;
      tests.push({ ...result, timeSpentMs: performance.now() - start });
      if (result.status === TestStatus.Failed) break;
    }
    return { status: 'complete', tests };
  }

  /** The project's modules start afresh, so that no cache holds what another mutant made. */
  *tests(ids) {
    const found = [];
    const it = (name, body) => slowTest.test(name) || found.push(body);
    const describe = (_, body) => body();
    it.each = bind(it, false);
    describe.each = bind(describe, false);
    const module = {};
    this.bundle(module, require, describe, it, it, expect, mocks);

    for (const file of this.specs) {
      if (ids && !ids.some((id) => id.startsWith(file))) continue;
      try {
        module.exports[file]();
      } catch (error) {
        yield { id: file, body: () => Promise.reject(error) };
      }
      for (const [at, body] of found.splice(0).entries()) {
        const id = `${file} #${at}`;
        if (!ids || ids.includes(id)) yield { id, body };
      }
    }
  }
}

export const strykerPlugins = [declareClassPlugin(PluginKind.TestRunner, 'bundled', BundledSpecs)];
