import { DOCUMENT, effect, inject, provideEnvironmentInitializer } from '@angular/core';
import { PreferenceStore } from '../core/storage/preference-store';
import { Wording } from '../core/languages/wording';

/** Read by public/boot.js. */
const COPY = 'guess-the-word/appearance';

/** Keeps the document's theme, language and direction as the player chose them. */
export function provideAppearance() {
  return provideEnvironmentInitializer(() => {
    const { documentElement: root, head } = inject(DOCUMENT);
    const [store, wording] = [inject(PreferenceStore), inject(Wording)];

    effect(() => {
      root.lang = wording.language();
      root.dir = wording.direction();
    });

    store.loaded$.subscribe(({ theme, language, readerTypeface, wideSpacing, tint }) => {
      root.dataset['theme'] = theme;
      for (const [name, isOn] of Object.entries({ readerTypeface, wideSpacing, tint }))
        root.classList.toggle(name, isOn);
      for (const colour of head.querySelectorAll<HTMLMetaElement>('[name=theme-color]')) {
        const own = colour.dataset['for'];
        const chosen = own === theme ? 'all' : 'not all';
        colour.media = theme === 'system' ? `(prefers-color-scheme: ${own})` : chosen;
      }
      try {
        localStorage.setItem(COPY, JSON.stringify({ theme, language }));
      } catch {
        // Where storage is blocked, there is no choice to remember either.
      }
    });
  });
}
