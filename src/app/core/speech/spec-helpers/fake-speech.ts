/**
 * Gives the page these voices, and returns what they say. Like WebKit, it drops each call until one
 * has come from a tap. A voice named `broken` fails.
 */
export function fakeSpeech(voices: Partial<SpeechSynthesisVoice>[]): string[] {
  const said: string[] = [];
  let isUnlocked = false;
  const speechSynthesis = {
    getVoices: () =>
      voices.map((voice) => ({ localService: true, voiceURI: voice.name, ...voice })),
    addEventListener: () => undefined,
    cancel: () => undefined,
    speak(utterance: SpeechSynthesisUtterance) {
      isUnlocked ||= ['click', 'keydown'].includes(window.event?.type ?? '');
      if (!isUnlocked || !utterance.text) return;
      const event = { error: 'synthesis-failed' } as SpeechSynthesisErrorEvent;
      if (utterance.voice?.name === 'broken') return utterance.onerror?.(event);
      utterance.onstart?.(event);
      said.push(`${utterance.voice?.name}: ${utterance.text}`);
    },
  };
  class Utterance {
    constructor(readonly text: string) {}
  }
  Object.assign(globalThis, { speechSynthesis, SpeechSynthesisUtterance: Utterance });
  return said;
}
