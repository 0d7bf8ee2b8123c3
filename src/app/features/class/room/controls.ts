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
import type { ProjectorView, TeacherCommand } from 'guess-the-word/classroom';
import type { Text } from 'guess-the-word/engine';
import { SayPipe } from '../../../core/languages/say-pipe';
import { SelectField } from '../../../shared/fields/select-field';
import { Confirm } from '../../../shared/ui/confirm';
import { Dialog } from '../../../shared/ui/dialog';
import { workPath } from '../addresses';
import { TeacherAccount } from '../home/teacher-account';
import { messages as common } from '../messages';
import { messages as projector } from '../projector/messages';
import { ConnectionBadge } from './connection-badge';
import { hostMessages, wallMessages as m } from './messages';
import { CLOCKS } from './room-choices';
import { RoomClient } from './room-client';
import { SeatList } from './seat-list';

/** A second press this soon would close a word that nobody has seen. */
const DOUBLE_PRESS_MS = 600;

@Component({
  selector: 'app-controls',
  imports: [ConnectionBadge, Dialog, SayPipe, SeatList, SelectField],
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
    .notice {
      flex-basis: 100%;
    }
    .next {
      margin-inline-start: auto;
      font-size: 1.25rem;
    }
    app-dialog {
      position: absolute;
    }
  `,
})
export class Controls {
  readonly view = input.required<ProjectorView>();
  readonly screen = input.required<HTMLElement>();

  protected readonly m = m;
  protected readonly h = hostMessages;
  protected readonly p = projector;
  protected readonly clocks = CLOCKS;
  protected readonly document = inject(DOCUMENT);
  private readonly client = inject(RoomClient);
  private readonly account = inject(TeacherAccount);
  private readonly confirm = inject(Confirm);
  private readonly router = inject(Router);
  private steppedAt = -Infinity;

  protected readonly isFullScreen = signal(false);
  /** Why the last command did nothing. */
  protected readonly problem = signal<Text | null>(null);
  protected readonly nextLabel = computed(() => {
    const { phase, word, wordCount } = this.view();
    if (phase === 'answer') return word < wordCount ? common.nextWord : m.showPodium;
    return phase === 'lobby' ? m.start : m.showAnswer;
  });

  protected async teach(command: TeacherCommand): Promise<boolean> {
    const reply = await this.client.teach(this.view().code, command);
    this.problem.set(reply.ok ? null : reply.text);
    return reply.ok;
  }

  protected step(type: 'next' | 'skip', { timeStamp }: Event): void {
    if (timeStamp - this.steppedAt < DOUBLE_PRESS_MS) return;
    this.steppedAt = timeStamp;
    void this.teach({ type, step: this.view().step });
  }

  protected async setClock(seconds: number | null, field: SelectField<number | null>) {
    if (!(await this.teach({ type: 'clock', seconds }))) field.write(this.view().seconds);
  }

  protected async end(): Promise<void> {
    const isSure = await this.confirm.ask({ heading: m.end, detail: m.endCost, yes: m.end });
    if (isSure) await this.teach({ type: 'end' });
  }

  protected toggleFullScreen(): void {
    void (this.isFullScreen() ? this.document.exitFullscreen() : this.screen().requestFullscreen());
  }

  protected async seeMarks(): Promise<void> {
    const { code } = this.view();
    const reply = await this.client.seats(code);
    if (!reply.ok) return this.problem.set(reply.text);
    // A game with a key of its own is in no class of this teacher's until it is moved there.
    const isTheirs = (await this.account.keyForGame(code)) === this.account.key();
    await this.router.navigate(isTheirs ? workPath(reply.classId, reply.assignmentId) : ['/class']);
  }
}
