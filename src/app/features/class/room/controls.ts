import {
  ChangeDetectionStrategy,
  Component,
  computed,
  DOCUMENT,
  inject,
  input,
  signal,
  DestroyRef,
  effect,
  untracked,
} from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { take, timer, type Subscription } from 'rxjs';
import { CUES, playNotes } from '../../../shared/board/feedback';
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
const COUNT_FROM = 3;
const TUNES = {
  lobby: [],
  word: [880],
  answer: [523, 392],
  ended: [392, 392, 523, 659, 784, 659, 784, 1047],
};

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
    .count {
      position: fixed;
      inset: 0;
      display: grid;
      place-content: center;
      background: #171245e0;
      color: var(--sun);
      font-size: 50vmin;
      font-weight: 900;
      pointer-events: none;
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
  private readonly life = inject(DestroyRef);
  private steppedAt = -Infinity;
  private counting?: Subscription;

  /** Before the first word. Another press cuts it short. */
  protected readonly count = signal(0);
  protected readonly hasSound = signal(false);

  protected readonly isFullScreen = signal(false);
  /** Why the last command did nothing. */
  protected readonly problem = signal<Text | null>(null);
  protected readonly nextLabel = computed(() => {
    const { phase, word, wordCount } = this.view();
    if (phase === 'answer') return word < wordCount ? common.nextWord : m.showPodium;
    return phase === 'lobby' ? m.start : m.showAnswer;
  });

  constructor() {
    const solved = computed(() => this.view().solvers.length);
    const phase = computed(() => this.view().phase);
    effect(() => solved() > 0 && this.play(CUES.hit.notes));
    effect(() => this.play(TUNES[phase()]));
  }

  protected async teach(command: TeacherCommand): Promise<boolean> {
    const reply = await this.client.teach(this.view().code, command);
    this.problem.set(reply.ok ? null : reply.text);
    return reply.ok;
  }

  protected step(type: 'next' | 'skip', { timeStamp }: Event): void {
    if (timeStamp - this.steppedAt < DOUBLE_PRESS_MS) return;
    this.steppedAt = timeStamp;
    const { step, phase } = this.view();
    const isCounted = phase === 'lobby' && this.count() === 0;
    this.counting?.unsubscribe();
    this.count.set(0);
    if (!isCounted) return void this.teach({ type, step });
    this.counting = timer(0, 800)
      .pipe(take(COUNT_FROM + 1), takeUntilDestroyed(this.life))
      .subscribe((gone) => {
        this.count.set(COUNT_FROM - gone);
        if (gone === COUNT_FROM) void this.teach({ type, step });
        else this.play([440]);
      });
  }

  private play(notes: readonly number[]): void {
    if (untracked(this.hasSound)) playNotes(notes);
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
