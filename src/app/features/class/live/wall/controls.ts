import {
  ChangeDetectionStrategy,
  Component,
  computed,
  DOCUMENT,
  inject,
  input,
  signal,
} from '@angular/core';
import { Router } from '@angular/router';
import type { ProjectorView } from 'guess-the-word/classroom';
import type { HostedGame } from 'guess-the-word/records';
import { messages as common } from '../../messages';
import { messages as projector } from '../../projector/messages';
import { SayPipe } from '../../../../core/languages/say-pipe';
import { ConnectionBadge } from '../connection-badge';
import { CLOCKS } from '../teacher/choices';
import { ConfirmButton } from '../teacher/confirm-button';
import { DeleteButton } from '../teacher/delete-button';
import { HostedGames } from '../teacher/hosted-games';
import { Hosting } from '../teacher/hosting';
import { messages as host } from '../teacher/messages';
import { PupilList } from '../teacher/pupil-list';
import { whileOpen } from '../while-open';
import { messages } from './messages';

/** A second press this soon would close a word that nobody has seen. */
const DOUBLE_PRESS_MS = 600;

@Component({
  selector: 'app-controls',
  imports: [ConfirmButton, ConnectionBadge, DeleteButton, PupilList, SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: {
    class: 'row',
    '(document:fullscreenchange)': 'isFullScreen.set(!!document.fullscreenElement)',
  },
  templateUrl: './controls.html',
  styles: `
    :host {
      gap: 0.4rem 0.5rem;
      padding-block: 0.25rem;
      font-size: 1rem;
    }
    select {
      min-height: 2rem;
    }
    .next {
      margin-inline-start: auto;
      font-size: 1.25rem;
    }
    dialog.card {
      max-width: 34rem;
    }
  `,
})
export class Controls {
  readonly hosting = input.required<Hosting<'project'>>();
  readonly view = input.required<ProjectorView>();
  readonly game = input.required<HostedGame>();
  readonly screen = input.required<HTMLElement>();

  protected readonly m = messages;
  protected readonly h = host;
  protected readonly c = common;
  protected readonly p = projector;
  protected readonly clocks = CLOCKS;
  protected readonly document = inject(DOCUMENT);
  private readonly hosted = inject(HostedGames);
  private readonly router = inject(Router);
  private steppedAt = -Infinity;

  protected readonly isFullScreen = signal(false);
  protected readonly showsPupils = signal(false);
  /** The teacher's own view is fetched only while it is needed. */
  protected readonly watching = whileOpen(
    () => (this.showsPupils() ? this.game().code : null),
    () => new Hosting('watch', this.game()),
  );
  protected readonly seconds = computed(() => String(this.view().seconds ?? ''));
  protected readonly nextLabel = computed(() => {
    const { phase, word, wordCount } = this.view();
    if (phase === 'answer') return word < wordCount ? common.nextWord : messages.showPodium;
    return phase === 'lobby' ? messages.start : messages.showAnswer;
  });

  protected step(type: 'next' | 'skip', { timeStamp }: Event): void {
    if (timeStamp - this.steppedAt < DOUBLE_PRESS_MS) return;
    this.steppedAt = timeStamp;
    void this.hosting().teach({ type, step: this.view().step });
  }

  protected async setClock(field: HTMLSelectElement): Promise<void> {
    const isSet = await this.hosting().teach({ type: 'clock', seconds: +field.value || null });
    if (!isSet) field.value = this.seconds();
  }

  protected toggleFullScreen(): void {
    void (this.isFullScreen() ? this.document.exitFullscreen() : this.screen().requestFullscreen());
  }

  protected async toMarkbook(): Promise<void> {
    await this.hosted.sendToMarkbook(this.game().code);
    await this.router.navigate(['/class/assignment', this.game().assignment, 'results']);
  }
}
