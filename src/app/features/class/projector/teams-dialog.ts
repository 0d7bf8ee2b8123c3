import {
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  input,
  output,
  signal,
  viewChild,
} from '@angular/core';
import type { Text } from 'guess-the-word/engine';
import { cleanText } from 'guess-the-word/words';
import { SayPipe } from '../../../core/languages/say-pipe';
import { messages as common } from '../messages';
import { messages } from './messages';

const MOST_TEAMS = 8;
const LONGEST_NAME = 24;

@Component({
  selector: 'app-teams-dialog',
  imports: [SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <dialog #dialog class="card" aria-labelledby="new-game">
      <form class="stack" (submit)="start($event)">
        <h2 id="new-game">{{ m.newGame | say }}</h2>
        <label class="field">
          <span>{{ m.names | say }}</span>
          <textarea #box rows="5" dir="auto"></textarea>
        </label>
        <p class="muted">{{ m.aboutTeams | say }}</p>
        @if (problem()) {
          <p class="notice error" role="alert">{{ problem() | say }}</p>
        }
        <div class="row">
          <button class="primary">{{ m.start | say }}</button>
          <button type="button" (click)="dialog.close()">{{ c.cancel | say }}</button>
        </div>
      </form>
    </dialog>
  `,
})
export class TeamsDialog {
  readonly teams = input.required<readonly string[]>();
  /** How many words there are, where each team needs one of its own. */
  readonly words = input.required<number | null>();
  readonly started = output<string[]>();

  protected readonly m = messages;
  protected readonly c = common;
  private readonly dialog = viewChild.required<ElementRef<HTMLDialogElement>>('dialog');
  private readonly box = viewChild.required<ElementRef<HTMLTextAreaElement>>('box');
  protected readonly problem = signal<Text>('');

  open(): void {
    this.box().nativeElement.value = this.teams().join('\n');
    this.problem.set('');
    this.dialog().nativeElement.showModal();
  }

  protected start(event: Event): void {
    event.preventDefault();
    const names = this.box()
      .nativeElement.value.split(/[\n,،]/)
      .map(cleanText)
      .filter(Boolean);
    this.problem.set(this.problemWith(names));
    if (this.problem()) return;
    this.dialog().nativeElement.close();
    this.started.emit(names);
  }

  private problemWith(names: readonly string[]): Text {
    if (names.length === 1 || names.length > MOST_TEAMS)
      return messages.teamCount({ most: MOST_TEAMS });
    if (names.length > (this.words() ?? Infinity)) return messages.fewWords;
    if (new Set(names).size < names.length) return messages.sameNames;
    const isTooLong = names.some((name) => [...name].length > LONGEST_NAME);
    return isTooLong ? messages.longName({ most: LONGEST_NAME }) : '';
  }
}
