import {
  ChangeDetectionStrategy,
  Component,
  DestroyRef,
  ElementRef,
  inject,
  input,
  output,
  signal,
  viewChild,
} from '@angular/core';
import type { Text } from 'guess-the-word/engine';
import type { WordRating } from 'guess-the-word/solver';
import { CoachClient } from '../../../shared/coach/coach-client';
import { SayPipe } from '../../../core/languages/say-pipe';
import { reorder } from './edits';
import type { ListEditor } from './list-editor';
import { messages } from './messages';

const LIVES = 6;

/** Puts a list in order. A word's difficulty is how the coach fares when it plays that word. */
@Component({
  selector: 'app-sort-buttons',
  imports: [SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <div class="row" role="group" aria-labelledby="sort">
      <strong id="sort">{{ m.sort | say }}</strong>
      <button class="small" type="button" (click)="byAlphabet()">{{ m.byAlphabet | say }}</button>
      <button class="small" type="button" (click)="byDifficulty('easiest')">
        {{ m.easiestFirst | say }}
      </button>
      <button #last class="small" type="button" (click)="byDifficulty('hardest')">
        {{ m.hardestFirst | say }}
      </button>
    </div>
    @if (progress() !== null) {
      <div class="row">
        <progress [attr.aria-label]="m.rating | say" [attr.value]="progress() || null"></progress>
        <button #stopButton class="small" type="button" (click)="stop()">{{ m.stop | say }}</button>
      </div>
    }
  `,
  styles: 'progress { flex: 1 }',
  host: { class: 'stack' },
})
export class SortButtons {
  readonly editor = input.required<ListEditor>();
  readonly rated = output<readonly WordRating[]>();
  readonly sorted = output();

  protected readonly m = messages;
  protected readonly progress = signal<number | null>(null);
  private readonly coach = inject(CoachClient);
  private readonly stopButton = viewChild<ElementRef<HTMLElement>>('stopButton');
  private readonly lastButton = viewChild.required<ElementRef<HTMLElement>>('last');
  private rating?: AbortController;

  constructor() {
    inject(DestroyRef).onDestroy(() => this.rating?.abort());
  }

  protected byAlphabet(): void {
    this.stop();
    const { compare } = new Intl.Collator(this.editor().list().language, { numeric: true });
    void this.sort(this.words().sort(compare), messages.byAlphabet);
  }

  protected async byDifficulty(first: 'easiest' | 'hardest'): Promise<void> {
    this.stop();
    const { signal } = (this.rating = new AbortController());
    const { list, status } = this.editor();
    const spelling = { language: list().language, strictAccents: false };
    const onProgress = (done: number, total: number) => this.progress.set(done / total);
    this.progress.set(0);
    status.set(messages.coachPlaying);
    try {
      const { ratings } = await this.coach.rate(this.words(), spelling, LIVES, onProgress, signal);
      signal.throwIfAborted();
      const direction = first === 'easiest' ? 1 : -1;
      ratings.sort((one, other) => direction * (one.difficulty - other.difficulty));
      this.hideProgress();
      this.rated.emit(ratings);
      await this.sort(
        ratings.map(({ word }) => word),
        first === 'easiest' ? messages.easiestFirst : messages.hardestFirst,
      );
    } catch {
      if (signal.aborted) return;
      this.hideProgress();
      status.set(messages.ratingFailed);
    }
  }

  protected stop(): void {
    if (this.progress() === null) return;
    this.rating?.abort();
    this.hideProgress();
    this.editor().status.set(messages.stopped);
  }

  private hideProgress(): void {
    const stopButton = this.stopButton()?.nativeElement;
    if (stopButton?.matches(':focus')) this.lastButton().nativeElement.focus();
    this.progress.set(null);
  }

  private words(): string[] {
    return this.editor()
      .list()
      .entries.map(({ word }) => word);
  }

  private sort(words: string[], order: Text): Promise<unknown> {
    this.sorted.emit();
    return this.editor().edit(reorder(words, messages.sorted({ order })));
  }
}
