import { inject, Injectable, signal } from '@angular/core';
import { PreferenceStore } from '../storage/preference-store';

const RATES = { normal: 0.9, slow: 0.55 };

/** Android writes `es_ES` for `es-ES`. */
const partsOf = (code: string) => code.toLowerCase().split(/[-_]/);

/** Never a voice of another language, which would teach a wrong sound. */
export function bestVoice(
  voices: readonly SpeechSynthesisVoice[],
  language: string,
  mayBeOnline: boolean,
): SpeechSynthesisVoice | undefined {
  const [wanted, region] = partsOf(language);
  const rank = (voice: SpeechSynthesisVoice) =>
    Number(voice.localService) * 4 +
    Number(partsOf(voice.lang)[1] === (region ?? wanted)) * 2 +
    Number(voice.default);
  return voices
    .filter(
      ({ lang, localService }) => partsOf(lang)[0] === wanted && (localService || mayBeOnline),
    )
    .sort((one, other) => rank(other) - rank(one))[0];
}

/** The browser's own voices. One that sends the word over the network is used only if allowed. */
@Injectable({ providedIn: 'root' })
export class Voices {
  private readonly preferences = inject(PreferenceStore).preferences;
  // Android's web views have none.
  private readonly synthesis = globalThis.speechSynthesis as SpeechSynthesis | undefined;
  private readonly all = signal(this.synthesis?.getVoices() ?? []);

  constructor() {
    this.synthesis?.addEventListener('voiceschanged', () =>
      this.all.set(this.synthesis!.getVoices()),
    );
  }

  voiceFor(language: string): SpeechSynthesisVoice | undefined {
    return bestVoice(this.all(), language, this.preferences().onlineVoices);
  }

  speak(text: string, language: string, pace: keyof typeof RATES = 'normal'): void {
    const voice = this.voiceFor(language);
    if (!voice) return;
    // Some voices spell out a word that is all in capitals.
    const utterance = new SpeechSynthesisUtterance(text.toLocaleLowerCase(language));
    this.synthesis!.cancel();
    this.synthesis!.speak(Object.assign(utterance, { voice, lang: voice.lang, rate: RATES[pace] }));
  }
}
