import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { ProjectorView } from 'guess-the-word/classroom';
import { QrCode } from '../share/qr-code';
import { drawQr } from '../share/qr-drawing';
import { SayPipe } from '../../../core/languages/say-pipe';
import { AboutPoints } from './about-points';
import { characterOf } from './characters';
import { CodeTiles } from './code-tiles';
import { mascotOf } from './teams';
import { wallMessages as messages } from './messages';
import { messages as joinMessages } from '../../../shared/join/messages';

@Component({
  selector: 'app-lobby',
  imports: [AboutPoints, CodeTiles, QrCode, SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    @if (view().isLocked) {
      <p class="address">{{ m.locked | say }}</p>
    } @else {
      <div class="way-in">
        <div class="steps">
          <p>{{ m.goTo | say }}</p>
          <p class="address" dir="ltr">{{ address() }}</p>
          <p>{{ joining.code | say }}</p>
          <app-code-tiles [code]="view().code" />
        </div>
        <app-qr-code [drawing]="qr()" />
      </div>
    }
    <h2 aria-live="polite">{{ m.joined({ count: view().pupils.length }) | say }}</h2>
    <ul [style.--count]="view().pupils.length">
      @for (pupil of view().pupils; track pupil.id) {
        <li>
          <span aria-hidden="true">{{ characterOf(pupil) }}</span>&ngsp;<bdi>{{ pupil.name }}</bdi
          >&ngsp;<span aria-hidden="true">{{ mascotOf(pupil.team) }}</span>
        </li>
      }
    </ul>
    <app-about-points [variant]="view().settings.variant" />
  `,
  styleUrl: './lobby.css',
})
export class Lobby {
  readonly view = input.required<ProjectorView>();
  readonly link = input.required<string>();
  readonly address = input.required<string>();

  protected readonly m = messages;
  protected readonly joining = joinMessages;
  protected readonly characterOf = characterOf;
  protected readonly mascotOf = mascotOf;
  protected readonly qr = computed(() => drawQr(this.link())!);
}
