import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import type { Assignment } from 'guess-the-word/records';
import { ClassServer } from '../../../core/server/class-server';
import { SayPipe } from '../../../core/languages/say-pipe';
import { addressOf } from '../addresses';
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
        <h2 dir="auto">{{ assignment().name }}</h2>
        <p>{{ assignment().day | day }}</p>
        <app-qr-code [drawing]="drawing" />
        <ol>
          <li>{{ m.scan | say }}</li>
          <li>{{ m.play | say }}</li>
          <li>{{ m.handIn | say }}</li>
        </ol>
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
  /** As `writeClassLink` gave it. */
  readonly link = input.required<string>();

  protected readonly m = messages;
  protected readonly c = common;
  private readonly server = inject(ClassServer);
  protected readonly share = share;
  protected readonly qr = computed(() =>
    drawQr(addressOf(`play/${this.link()}`, this.server.site())),
  );
  protected readonly print = () => print();
}
