import { loadModule } from 'hunspell-asm';
import { readPackageFile } from './sources';

const hunspellModule = loadModule();

/** The words that Hunspell does not know, by the language's `dictionary-*` package. */
export async function misspelt(words: readonly string[], language: string): Promise<string[]> {
  const factory = await hunspellModule;
  const mount = (file: string) =>
    factory.mountBuffer(Buffer.from(readPackageFile(`dictionary-${language}/${file}`)));
  const hunspell = factory.create(mount('index.aff'), mount('index.dic'));
  const unknown = words.filter((word) => !hunspell.spell(word));
  hunspell.dispose();
  return unknown;
}
