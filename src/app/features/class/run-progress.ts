import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { View } from 'guess-the-word/engine';
import { SayPipe } from '../../core/languages/say-pipe';
import { messages } from './messages';

@Component({
  selector: 'app-run-progress',
  imports: [SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <span role="status">{{ place() | say }}</span>
    <progress
      [attr.aria-label]="m.wordsPlayed | say"
      [value]="run().finished.length"
      [max]="run().length"
    ></progress>
  `,
  styles: `
    :host {
      display: grid;
      font-size: 0.875em;
      font-weight: 800;
      line-height: 1.2;
    }
    progress {
      width: 0;
      min-width: 100%;
      height: 0.8em;
    }
  `,
})
export class RunProgress {
  readonly view = input.required<View>();
  readonly isPractice = input(false);

  protected readonly m = messages;
  protected readonly run = computed(() => this.view().match.run!);
  protected readonly place = computed(() => {
    const place = this.run().finished.length + Number(this.view().state === 'playing');
    const message = this.isPractice() ? messages.practicePlace : messages.wordPlace;
    return message({ place, total: this.run().length });
  });
}
