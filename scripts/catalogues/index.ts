// `npm run -s messages` prints the English catalogue, and `... -- CODE` what a language still lacks.
// `... -- CODE --check` lists the faults of its file. See docs/translating.md.
import { parseArgs } from 'node:util';
import { catalogueOf, definedMessages } from './english';
import { catalogueText } from './files';
import { problemsOf } from './problems';

const { values, positionals } = parseArgs({
  options: { check: { type: 'boolean' } },
  allowPositionals: true,
});
const [language = 'en'] = positionals;
const english = catalogueOf(await definedMessages());

if (values.check) {
  const text = language === 'en' ? JSON.stringify(english) : catalogueText(language);
  const problems = problemsOf(text, language, english);
  console.log(problems.join('\n') || `All ${Object.keys(english).length} messages are sound.`);
  if (problems.length > 0) process.exitCode = 1;
} else {
  const translated = JSON.parse(catalogueText(language));
  const missing = Object.entries(english).filter(([id]) => !(id in translated));
  console.log(JSON.stringify(Object.fromEntries(missing), null, 2));
}
