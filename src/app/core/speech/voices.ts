// Speech: which of the browser's voices says a word, and getting it to speak.
import { computed, inject, Injectable, signal } from '@angular/core';
import { injectPreferences } from '../storage/preference-store';
import { SpeechUnlock } from './speech-unlock';
import { voicesOf } from './voice-ranking';

const RATES = { normal: 0.9, slow: 0.55 };
/** A browser lists its voices a moment after it is first asked, or never says that it has none. */
const LISTING_MS = 1000;
/** These are no fault of the voice. */
const HARMLESS_ERRORS = ['canceled', 'interrupted', 'not-allowed', 'audio-busy'];

export type Pace = keyof typeof RATES;

/** The browser's own voices. One that sends the word over the network is used only if allowed. */
@Injectable({ providedIn: 'root' })
export class Voices {
  private readonly preferences = injectPreferences();
  private readonly unlock = inject(SpeechUnlock);
  // Android's web views have none.
  private readonly synthesis = globalThis.speechSynthesis as SpeechSynthesis | undefined;
  private readonly all = signal(this.synthesis?.getVoices() ?? []);
  private readonly failed = signal<readonly string[]>([]);
  private readonly hasWaited = signal(!this.synthesis);
  private readonly usable = computed(() =>
    this.all().filter(
      ({ localService, voiceURI }) =>
        (localService || this.preferences().onlineVoices) && !this.failed().includes(voiceURI),
    ),
  );

  /** Until then, that a language has no voice means nothing. */
  readonly areListed = computed(() => this.all().length > 0 || this.hasWaited());

  constructor() {
    this.synthesis?.addEventListener('voiceschanged', () =>
      this.all.set(this.synthesis!.getVoices()),
    );
    setTimeout(() => this.hasWaited.set(true), LISTING_MS);
  }

  /** Best first. */
  voicesFor(language: string): SpeechSynthesisVoice[] {
    return voicesOf(this.usable(), language, navigator.languages);
  }

  /** The one that the player chose, or else the best. */
  voiceFor(language: string): SpeechSynthesisVoice | undefined {
    const voices = this.voicesFor(language);
    const chosen = this.preferences().voices[language];
    return (chosen && voices.find(({ voiceURI }) => voiceURI === chosen)) || voices[0];
  }

  speak(text: string, language: string, pace: Pace = 'normal'): void {
    const voice = this.voiceFor(language);
    if (!voice) return;
    const again = () => this.speak(text, language, pace);
    // Some voices spell out a word that is all in capitals.
    const utterance = new SpeechSynthesisUtterance(text.toLocaleLowerCase(language));
    // Before the first tap, as after a reload, the browser may drop it.
    this.unlock.onUnlock = this.unlock.isUnlocked ? undefined : again;
    utterance.onstart = () => (this.unlock.onUnlock = undefined);
    utterance.onerror = ({ error }) => {
      if (HARMLESS_ERRORS.includes(error)) return;
      this.failed.update((failed) => [...failed, voice.voiceURI]);
      again();
    };
    this.synthesis!.cancel();
    // Chrome on Android takes the language from the utterance, and only as a valid tag.
    const lang = voice.lang.replaceAll('_', '-');
    this.synthesis!.speak(Object.assign(utterance, { voice, lang, rate: RATES[pace] }));
  }

  /** A word that has left the screen is not said at the first tap. */
  dropUnheard(): void {
    this.unlock.onUnlock = undefined;
  }
}
