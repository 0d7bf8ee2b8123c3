import { inject, Injectable } from '@angular/core';
import { MediaStore } from './media-store';

const GAP_SECONDS = 0.6;

/** Plays recordings by Web Audio, which needs no address and so no change to a site's policy. */
@Injectable({ providedIn: 'root' })
export class SoundPlayer {
  private readonly media = inject(MediaStore);
  private readonly context = new AudioContext();
  private playing: AudioBufferSourceNode[] = [];
  private turn = 0;

  constructor() {
    // Otherwise an iPhone's silent switch would mute a test.
    Object.assign((navigator as { audioSession?: object }).audioSession ?? {}, {
      type: 'playback',
    });
    // Before the first tap a browser holds the sound back.
    for (const type of ['pointerup', 'keydown'])
      addEventListener(type, () => this.context.resume(), true);
  }

  /** One after another, in place of whatever is playing. False if one of them cannot be had. */
  async play(ids: readonly string[]): Promise<boolean> {
    const turn = this.stop();
    const buffers = await Promise.all(ids.map((id) => this.decode(id).catch(() => null)));
    if (buffers.includes(null)) return false;
    if (turn !== this.turn) return true;
    void this.context.resume();
    let at = this.context.currentTime;
    this.playing = buffers.map((buffer) => {
      const source = new AudioBufferSourceNode(this.context, { buffer });
      source.connect(this.context.destination);
      source.start(at);
      at += buffer!.duration + GAP_SECONDS;
      return source;
    });
    return true;
  }

  stop(): number {
    for (const source of this.playing.splice(0)) source.stop();
    return ++this.turn;
  }

  private async decode(id: string): Promise<AudioBuffer | null> {
    const bytes = await this.media.bytesOf(id);
    return bytes && this.context.decodeAudioData(bytes.buffer);
  }
}
