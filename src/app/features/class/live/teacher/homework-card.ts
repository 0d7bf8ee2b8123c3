import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { joinLink } from 'guess-the-word/classroom';
import type { HostedGame } from 'guess-the-word/records';
import { messages as share } from '../../share/messages';
import { QrCode } from '../../share/qr-code';
import { drawQr } from '../../share/qr-drawing';
import { CopyButton } from '../../../../shared/ui/copy-button';
import { SayPipe } from '../../../../core/languages/say-pipe';
import { ClassServer } from '../../../../core/server/class-server';
import { CodeTiles } from '../code-tiles';
import { whileOpen } from '../while-open';
import { asField, timeIn } from './choices';
import { DeleteButton } from './delete-button';
import { Hosting } from './hosting';
import { messages } from './messages';
import { PupilList } from './pupil-list';

/** Homework that is set: how to reach it, when it closes, and who has begun. */
@Component({
  selector: 'app-homework-card',
  imports: [CodeTiles, CopyButton, DeleteButton, PupilList, QrCode, SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'stack' },
  templateUrl: './homework-card.html',
  styles: `
    app-code-tiles {
      font-size: clamp(1.5rem, 7vw, 1.9rem);
    }
    app-qr-code {
      width: 9rem;
    }
    .link {
      flex: 1 1 10rem;
    }
  `,
})
export class HomeworkCard {
  readonly game = input.required<HostedGame>();

  protected readonly m = messages;
  protected readonly s = share;
  protected readonly asField = asField;
  private readonly site = inject(ClassServer).site;
  protected readonly link = computed(() => joinLink(this.site(), this.game().code));
  protected readonly qr = computed(() => drawQr(this.link())!);
  protected readonly hosting = whileOpen(
    () => this.game().code,
    () => new Hosting('watch', this.game()),
  );
  protected readonly hasClaims = computed(() =>
    Boolean(
      this.hosting()
        ?.view()
        ?.seats.some(({ claim }) => claim),
    ),
  );

  protected closeAt(field: HTMLInputElement): void {
    if (!field.reportValidity()) return;
    void this.hosting()?.teach({ type: 'closing', closesAt: timeIn(field.value) });
  }
}
