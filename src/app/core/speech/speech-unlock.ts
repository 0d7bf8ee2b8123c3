import { DestroyRef, DOCUMENT, inject, Injectable } from '@angular/core';

/**
 * WebKit drops `speak()` until one call has come from a tap, and a word is spoken when its round
 * has loaded. So the first tap on any page speaks nothing, and the app starts with this alone.
 */
@Injectable({ providedIn: 'root' })
export class SpeechUnlock {
  isUnlocked = false;
  /** Called once, within that tap. */
  onUnlock?: () => void;

  constructor() {
    const document = inject(DOCUMENT);
    const listening = new AbortController();
    const unlock = (event: Event) => {
      // Escape and the modifiers are no gesture to a browser.
      if (event instanceof KeyboardEvent && !/^(.|Enter)$/u.test(event.key)) return;
      listening.abort();
      this.isUnlocked = true;
      // Android's web views have no speech.
      globalThis.speechSynthesis?.speak(new SpeechSynthesisUtterance(''));
      this.onUnlock?.();
    };
    for (const type of ['click', 'keydown']) {
      document.addEventListener(type, unlock, { capture: true, signal: listening.signal });
    }
    inject(DestroyRef).onDestroy(() => listening.abort());
  }
}
