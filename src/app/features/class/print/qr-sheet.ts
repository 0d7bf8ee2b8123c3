import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { Assignment } from 'guess-the-word/records';
import { SayPipe } from '../../../core/languages/say-pipe';
import { DayPipe } from '../day-pipe';
import { messages as common } from '../messages';
import { messages as share } from '../share/messages';
import { QrCode } from '../share/qr-code';
import { drawQr } from '../share/qr-drawing';
import { messages } from './messages';

/** For the wall or the school bag. It shows none of the words. */
@Component({
  selector: 'app-qr-sheet',
  imports: [DayPipe, QrCode, SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'stack' },
  template: `
    @if (qr(); as drawing) {
      <p class="no-print">
        <button class="primary" type="button" (click)="print()">{{ c.print | say }}</button>
      </p>
      <article class="paper stack">
        <p class="row">
          <strong dir="auto">{{ className() }}</strong>
          @for (group of groups(); track $index) {
            <bdi>{{ group }}</bdi>
          }
        </p>
        <h2 dir="auto">{{ assignment().name }}</h2>
        <p>{{ assignment().day | day }}</p>
        <app-qr-code [drawing]="drawing" />
        <ol>
          <li>{{ m.scan | say }}</li>
          <li>{{ (needsCard() ? m.playByCard : m.play) | say }}</li>
          @if (!code()) {
            <li>{{ m.handIn | say }}</li>
          }
        </ol>
        @if (code()) {
          <p dir="ltr" translate="no">{{ address() }}</p>
        }
      </article>
    } @else {
      <p class="notice" role="alert">{{ share.tooLong | say }}</p>
    }
  `,
  styleUrl: './paper.css',
  styles: `
    article {
      justify-items: center;
      font-size: 1.25rem;
    }
    h2 {
      font-size: 2em;
      text-align: center;
    }
    app-qr-code {
      width: min(100%, 15cm);
    }
  `,
})
export class QrSheet {
  readonly assignment = input.required<Assignment>();
  readonly className = input.required<string>();
  readonly groups = input.required<readonly string[]>();
  /** What pupils open. */
  readonly address = input.required<string>();
  /** The join code of work on a server. */
  readonly code = input.required<string | null>();
  readonly needsCard = input.required<boolean>();

  protected readonly m = messages;
  protected readonly c = common;
  protected readonly share = share;
  protected readonly qr = computed(() => drawQr(this.address()));
  protected readonly print = () => print();
}
