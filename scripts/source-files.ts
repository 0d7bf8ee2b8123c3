import { existsSync, readdirSync, readFileSync } from 'node:fs';

/** The text of the product's code, styles and templates in some folders, by path. Tests are left out. */
export function sourceFiles(...folders: string[]): Map<string, string> {
  const paths = folders
    .filter((folder) => existsSync(folder))
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true }).map((path) =>
        `${folder}/${path}`.replaceAll('\\', '/'),
      ),
    )
    .filter((path) => /\.(ts|html|css)$/.test(path) && !/\.spec\.ts$|spec-helpers/.test(path));
  return new Map(paths.sort().map((path) => [path, readFileSync(path, 'utf8')]));
}
