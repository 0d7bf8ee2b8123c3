import {
  ChangeDetectionStrategy,
  Component,
  computed,
  DestroyRef,
  inject,
  input,
  linkedSignal,
  signal,
} from '@angular/core';
import { formsOf, type Text } from 'guess-the-word/engine';
import { SayPipe } from '../../../core/languages/say-pipe';
import { FileButton } from '../../../shared/fields/file-button';
import { MediaImport } from '../../../shared/media/media-import';
import { Speak } from '../../../shared/speech/speak';
import { setMedia } from './edits';
import type { ListEditor } from './list-editor';
import { messages } from './messages';

/** A whole list in one sitting: speak, next, speak. Each take is stored as it ends. */
@Component({
  selector: 'app-recorder',
  imports: [FileButton, SayPipe, Speak],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'stack' },
  templateUrl: './recorder.html',
  styles: `
    .text {
      min-height: 2.6em;
      align-content: center;
      font-size: clamp(1.5rem, 6vw, 2.75rem);
      font-weight: 850;
      line-height: 1.2;
      text-align: center;
      overflow-wrap: anywhere;
    }
    .on {
      color: var(--red);
    }
  `,
})
export class Recorder {
  readonly editor = input.required<ListEditor>();

  protected readonly m = messages;
  private readonly media = inject(MediaImport);
  protected readonly takes = computed(() => {
    const list = this.editor().list();
    return list.entries.flatMap(({ word, sound, example, exampleSound }) => [
      { word, field: 'sound' as const, text: formsOf(word, list)[0]!, id: sound },
      ...(example
        ? [{ word, field: 'exampleSound' as const, text: example, id: exampleSound }]
        : []),
    ]);
  });
  /** It starts where the last sitting stopped. */
  protected readonly place = linkedSignal({
    source: this.editor,
    computation: (_, before?: { value: number }) =>
      before?.value ??
      Math.max(
        0,
        this.takes().findIndex(({ id }) => !id),
      ),
  });
  protected readonly take = computed(() => this.takes()[this.place()]);
  protected readonly recorder = signal<MediaRecorder | null>(null);
  protected readonly hasMicrophone = signal(Boolean(navigator.mediaDevices));
  protected readonly problem = signal<Text | null>(null);
  private stream?: MediaStream;
  private isBusy = false;
  private isClosed = false;

  constructor() {
    inject(DestroyRef).onDestroy(() => {
      this.isClosed = true;
      this.release();
    });
  }

  /** The one button: it starts, and then keeps each take and starts the next. */
  protected async goOn(): Promise<void> {
    if (this.isBusy) return;
    this.isBusy = true;
    const recorder = this.recorder();
    if (recorder) {
      const said = await new Promise<Blob>((resolve) => {
        recorder.ondataavailable = ({ data }) => resolve(data);
        recorder.stop();
      });
      await this.keep(said);
    } else {
      this.stream = await navigator.mediaDevices
        .getUserMedia({ audio: true })
        .catch(() => undefined);
      this.hasMicrophone.set(Boolean(this.stream));
    }
    this.listen();
    this.isBusy = false;
  }

  protected move(step: number): void {
    if (this.isBusy) return;
    this.place.update((place) => Math.max(0, place + step));
    this.problem.set(null);
    // Going back is to hear what is there, which the microphone would pick up.
    if (step < 0) this.release();
    else this.listen();
  }

  protected async keep(file: Blob): Promise<void> {
    const { word, field } = this.take()!;
    const sound = await this.media.sound(file);
    const problem = sound.ok
      ? (await this.editor().edit(setMedia(word, field, sound.id)))?.message
      : sound.text;
    this.problem.set(problem ?? null);
    if (!problem) this.place.update((place) => place + 1);
  }

  protected remove(): void {
    const { word, field } = this.take()!;
    void this.editor().edit(setMedia(word, field, undefined));
  }

  private listen(): void {
    if (!this.stream || !this.take() || this.isClosed) return this.release();
    if (this.recorder()?.state === 'recording') this.recorder()!.stop();
    const recorder = new MediaRecorder(this.stream);
    recorder.start();
    this.recorder.set(recorder);
  }

  private release(): void {
    for (const track of this.stream?.getTracks() ?? []) track.stop();
    this.stream = undefined;
    this.recorder.set(null);
  }
}
