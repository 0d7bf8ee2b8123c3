// Writes the engine's table of alphabets. Run it when a language is added or CLDR is updated.
import { writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { alphabetsFromCldr } from './alphabets/cldr';

const FILE = 'projects/engine/spelling/alphabets.json';

const style = { ...(await resolveConfig(FILE)), filepath: FILE };
writeFileSync(FILE, await format(JSON.stringify(alphabetsFromCldr()), style));
