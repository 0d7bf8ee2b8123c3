// An assignment as a SCORM 1.2 package: this site's own files, with the words beside them.
import { strToU8, zipSync } from 'fflate';
import { classLinkFormat, type ClassLink } from 'guess-the-word/records';
import { escapeXml } from '../escape-xml';

export const ASSIGNMENT_FILE = 'assignment.json';
/** Each takes one character of the 4,096 that a platform keeps. */
export const MOST_SCORM_WORDS = 1000;

function manifestOf({ name, assignment = 'words' }: ClassLink, paths: readonly string[]): string {
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="guess-the-word-${assignment}" version="1" xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata><schema>ADL SCORM</schema><schemaversion>1.2</schemaversion></metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${escapeXml(name)}</title>
      <item identifier="item" identifierref="game"><title>${escapeXml(name)}</title></item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="game" type="webcontent" adlcp:scormtype="sco" href="index.html">
${paths.map((path) => `      <file href="${escapeXml(path)}"/>`).join('\n')}
    </resource>
  </resources>
</manifest>
`;
}

async function fetched(path: string): Promise<Uint8Array> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/** Rejects if a file of the site cannot be fetched. */
export async function scormPackage(
  link: ClassLink,
  media: Record<string, string>,
): Promise<Uint8Array> {
  const { assetGroups }: { assetGroups: { name: string; urls: string[] }[] } = await (
    await fetch('ngsw.json')
  ).json();
  const paths = assetGroups.flatMap(({ name, urls }) =>
    name === 'anki' ? [] : urls.map((url) => url.replace(/^\.?\//, '')),
  );
  const files = Object.fromEntries(
    await Promise.all(paths.map(async (path) => [path, await fetched(path)] as const)),
  );
  const page = new TextDecoder().decode(files['index.html']);
  const texts = {
    // A platform may add to the address that it opens, so the route is not in the manifest.
    'index.html': page.replace('<title>', '<script src="start.js"></script><title>'),
    'start.js': "location.replace(location.href.split('#')[0] + '#/class/scorm');",
    'server.json': 'null',
    'plugins.json': '[]',
    [ASSIGNMENT_FILE]: JSON.stringify({ link: classLinkFormat.write(link), media }),
  };
  for (const [path, text] of Object.entries(texts)) files[path] = strToU8(text);
  return zipSync({ 'imsmanifest.xml': strToU8(manifestOf(link, Object.keys(files))), ...files });
}
