import { effect, untracked, type Signal } from '@angular/core';
import type { View } from 'guess-the-word/engine';
import { injectPreferences } from '../../core/storage/preference-store';

/** Notes in hertz, one after another, and a pattern of vibration in milliseconds. */
export const CUES = {
  hit: { notes: [660, 880], buzz: [12] },
  miss: { notes: [196], buzz: [60] },
  won: { notes: [523, 659, 784, 1047], buzz: [30, 50, 30, 50, 80] },
  lost: { notes: [330, 262, 196], buzz: [200] },
};
const NOTE_SECONDS = 0.09;
const VOLUME = 0.06;

let audio: AudioContext | undefined;

/** Plays the sound and vibration of each move, if chosen. Call it where `inject` may be called. */
export function giveFeedback(view: Signal<View | undefined>): void {
  const preferences = injectPreferences();
  let last: View | undefined;
  effect(() => {
    const [before, now] = [last, (last = view())];
    if (!now || now.id !== before?.id || now.turns.length !== before.turns.length + 1) return;
    if (document.hidden) return;
    const { sound, vibration } = untracked(preferences);
    const { notes, buzz } = CUES[cueOf(now)];
    if (sound) playNotes(notes);
    if (vibration && !matchMedia('(prefers-reduced-motion: reduce)').matches) {
      navigator.vibrate?.(buzz);
    }
  });
}

function cueOf({ state, turns }: View): keyof typeof CUES {
  if (state === 'won' || state === 'lost') return state;
  return turns.at(-1)!.livesLost > 0 ? 'miss' : 'hit';
}

export function playNotes(notes: readonly number[]): void {
  audio ??= new AudioContext();
  void audio.resume();
  for (const [place, frequency] of notes.entries()) {
    const start = audio.currentTime + place * NOTE_SECONDS;
    const end = start + NOTE_SECONDS * 2;
    const tone = new OscillatorNode(audio, { type: 'triangle', frequency });
    const fade = new GainNode(audio);
    fade.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(0.001, end);
    tone.connect(fade).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  }
}
