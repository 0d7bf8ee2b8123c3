import { createWordSource, refuse, type WordSource, type Work } from 'guess-the-word/classroom';
import { loadKnownWords } from 'guess-the-word/engine';
import type { ServerContext } from '../context';

/** Of the lists' JSON. In memory they take a few times that. */
const MOST_CHARACTERS = 8_000_000;
const CHARACTERS_OF_ANY = 1000;

/** The words of the assignments that were played last. A room keeps none, so this is their bound. */
export class WordSources {
  private readonly byEdition = new Map<string, { source: WordSource; size: number }>();
  private size = 0;

  constructor(private readonly context: ServerContext) {}

  /** Null if the work has been changed or erased since it was read. */
  async get({ code, edition, settings }: Work): Promise<WordSource | null> {
    const known = this.byEdition.get(edition);
    if (known) {
      this.byEdition.delete(edition);
      this.byEdition.set(edition, known);
      return known.source;
    }
    const { store, variants, random } = this.context;
    const variant =
      variants.get(settings.variant) ?? refuse('no-such-variant', { variant: settings.variant });
    const query = store.sql.selectFrom('assignments').select('words');
    const row = await query.where((one) => one.and({ code, edition })).executeTakeFirst();
    if (!row) return null;
    for (const language of [settings.language, settings.hintLanguage ?? []].flat())
      await loadKnownWords(variant, language);
    if (this.byEdition.has(edition)) return this.byEdition.get(edition)!.source;
    const source = createWordSource(
      { variant, settings, entries: JSON.parse(row.words).entries },
      random,
    );
    this.add(edition, source, row.words.length + CHARACTERS_OF_ANY);
    return source;
  }

  private add(edition: string, source: WordSource, size: number): void {
    this.size += size;
    for (const [oldest, kept] of this.byEdition) {
      if (this.size <= MOST_CHARACTERS) break;
      this.byEdition.delete(oldest);
      this.size -= kept.size;
    }
    this.byEdition.set(edition, { source, size });
  }
}
