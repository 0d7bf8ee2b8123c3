import { computed, Injectable, signal, untracked } from '@angular/core';
import { directionOf, wording, type Catalogue, type Text } from 'guess-the-word/engine';

/** Catalogues by language code. */
type Translations = Readonly<Record<string, Catalogue>>;

/** The interface's language. Whatever calls `say` in a template or a `computed` follows it. */
@Injectable({ providedIn: 'root' })
export class Wording {
  private readonly chosen = signal({ language: 'en', catalogue: {} as Catalogue });
  private readonly added = signal<Translations[]>([]);
  readonly language = computed(() => this.chosen().language);
  readonly direction = computed(() => {
    const name = new Intl.DisplayNames(this.language(), { type: 'language' }).of(this.language());
    return directionOf(name ?? '');
  });

  private readonly words = computed(() => {
    const { language, catalogue } = this.chosen();
    const added = this.added().map((each) => each[language] ?? each[language.split('-')[0]!]);
    // A word that runs the other way would pull the punctuation around it out of place.
    const isolated = (plain: string) =>
      directionOf(plain) === this.direction() ? plain : `\u2068${plain}\u2069`;
    return wording(language, Object.assign({}, ...added, catalogue), isolated);
  });

  readonly say = (text: Text): string => this.words()(text);

  use(language: string, catalogue: Catalogue): void {
    this.chosen.set({ language, catalogue });
  }

  /** Takes in a plug-in's own translations. They cannot replace the app's. */
  add(translations: Translations = {}): void {
    // A plug-in may be first met while a template is being drawn.
    untracked(() => this.added.update((before) => [...before, translations]));
  }
}
