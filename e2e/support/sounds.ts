import type { Page } from '@playwright/test';

/** Runs in the page. It notes the length in seconds of each recording that starts to play. */
export const NOTE_SOUNDS = `(() => {
  const { start } = AudioBufferSourceNode.prototype;
  window.sounds = [];
  AudioBufferSourceNode.prototype.start = function (...when) {
    window.sounds.push(this.buffer.duration);
    start.apply(this, when);
  };
  return true;
})()`;

export const listenForSounds = (page: Page) => page.addInitScript(NOTE_SOUNDS);
export const soundsPlayed = (page: Page) => page.evaluate<number[]>('window.sounds');
