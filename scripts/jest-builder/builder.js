// Lets `ng test` run the same Jest suites as `npm test`.
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { createBuilder } from '@angular-devkit/architect';

const jest = createRequire(import.meta.url).resolve('jest/bin/jest');

export default createBuilder(({ include, watch }, { workspaceRoot }) => {
  const { status } = spawnSync(
    process.execPath,
    [jest, ...include, ...(watch ? ['--watch'] : [])],
    {
      cwd: workspaceRoot,
      stdio: 'inherit',
    },
  );
  return { success: status === 0 };
});
