import { openStore } from './database';
import { messages as m } from './messages';

jest.mock('libsql', () => {
  throw new Error("Cannot find module '@libsql/win32-arm64-msvc'");
});

test.each([undefined, ':memory:'])(
  'with no binary for libsql, the site does without %s',
  async (asked) => {
    const warnings = [];
    expect(await openStore(asked, {}, (why) => warnings.push(why))).toBeNull();
    expect(warnings).toEqual([m.noSqlite({ platform: expect.any(String) }), m.siteOnly]);
  },
);
