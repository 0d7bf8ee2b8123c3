import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  inject,
  input,
  output,
} from '@angular/core';
import type { Guess } from 'guess-the-word/engine';
import { SayPipe } from '../../core/languages/say-pipe';
import { messages } from './messages';
import type { LogEntry } from './round-log';

/** The round's events as radio buttons, so that the arrow keys step through them. */
@Component({
  selector: 'app-event-log',
  imports: [SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { role: 'radiogroup', class: 'scroll' },
  template: `
    @for (entry of entries(); track entry.number) {
      <label>
        <input
          type="radio"
          name="step"
          [checked]="entry === selected()"
          (change)="chosen.emit(entry)"
        />
        <span class="event" translate="no">
          <span class="muted">{{ entry.number }}</span>&ngsp;<strong>{{ entry.event.type }}</strong
          >&ngsp;<bdi>{{ payloadOf(entry) }}</bdi>
        </span>
        @if (entry.refusal) {
          <span class="refusal">{{ m.refused({ reason: entry.refusal }) | say }}</span>
        } @else {
          <span translate="no"
            ><code dir="auto">{{ entry.board }}</code
            >&ngsp;<span class="badge">{{ entry.state }}</span></span
          >
        }
        @if (entry.changes) {
          <code class="changes muted" dir="ltr" translate="no">{{ entry.changes }}</code>
        }
      </label>
    }
  `,
  styleUrl: './event-log.css',
})
export class EventLog {
  readonly entries = input.required<readonly LogEntry[]>();
  readonly selected = input.required<LogEntry>();
  readonly chosen = output<LogEntry>();

  protected readonly m = messages;

  constructor() {
    const list: HTMLElement = inject(ElementRef).nativeElement;
    // scrollIntoView would move the page too, away from the game.
    afterRenderEffect(() => {
      const row = list.children[this.entries().indexOf(this.selected())] as HTMLElement;
      const lowest = row.offsetTop + row.offsetHeight - list.clientHeight;
      list.scrollTop = Math.min(Math.max(list.scrollTop, lowest), row.offsetTop);
    });
  }

  protected payloadOf({ event }: LogEntry): string {
    const guess: Guess | undefined = event['guess'];
    if (!guess) return '';
    if (guess.kind === 'action') return `:${guess.action}`;
    return guess.kind === 'letter' ? guess.letter : `“${guess.text}”`;
  }
}
