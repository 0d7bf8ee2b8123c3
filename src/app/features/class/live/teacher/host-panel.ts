import {
  ChangeDetectionStrategy,
  Component,
  computed,
  DestroyRef,
  inject,
  input,
  signal,
} from '@angular/core';
import { Router, RouterLink } from '@angular/router';
import { problemOfSize, type NewGame } from 'guess-the-word/classroom';
import type { Text } from 'guess-the-word/engine';
import { linkOf, type Assignment } from 'guess-the-word/records';
import { SelectField } from '../../../../shared/fields/select-field';
import { SayPipe } from '../../../../core/languages/say-pipe';
import { ClassServer } from '../../../../core/server/class-server';
import { Connection } from '../connection';
import { ConnectionBadge } from '../connection-badge';
import { messages as live } from '../messages';
import { CLOCKS, TEAM_COUNTS, timeIn } from './choices';
import { HomeworkCard } from './homework-card';
import { HostedGames } from './hosted-games';
import { messages } from './messages';

const ROOMS_SHOWN = 3;

/** Puts an assignment on the class server, as a live game or as homework. */
@Component({
  selector: 'app-host-panel',
  imports: [ConnectionBadge, HomeworkCard, RouterLink, SayPipe, SelectField],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'stack' },
  templateUrl: './host-panel.html',
  styles: `
    .columns {
      --column: 22rem;
      align-items: start;
    }
    .live {
      border-color: var(--edge);
      background: var(--sun-soft);
    }
  `,
})
export class HostPanel {
  readonly assignment = input.required<Assignment>();

  protected readonly m = messages;
  protected readonly l = live;
  protected readonly clocks = CLOCKS;
  protected readonly teamCounts = TEAM_COUNTS;
  protected readonly info = inject(ClassServer).info;
  private readonly hosted = inject(HostedGames);
  private readonly router = inject(Router);
  protected readonly connection = new Connection(() => this.problem.set(null), {});

  protected readonly seconds = signal('');
  protected readonly teams = signal('');
  protected readonly passphrase = signal('');
  protected readonly problem = signal<Text | null>(null);
  protected readonly isMaking = signal(false);
  protected readonly isReady = computed(
    () => this.connection.state() === 'connected' && !this.isMaking(),
  );

  private readonly games = computed(() =>
    this.hosted.all().filter(({ assignment }) => assignment === this.assignment().id),
  );
  protected readonly rooms = computed(() =>
    this.games()
      .filter(({ mode }) => mode === 'live')
      .slice(0, ROOMS_SHOWN),
  );
  protected readonly homework = computed(() =>
    this.games().find(({ mode }) => mode === 'homework'),
  );

  constructor() {
    inject(DestroyRef).onDestroy(() => this.connection.close());
  }

  protected async openRoom(): Promise<void> {
    const [seconds, teams] = [Number(this.seconds()) || null, Number(this.teams())];
    const code = await this.make({ mode: 'live', seconds, teams });
    if (code) await this.router.navigate(['/live', code]);
  }

  protected setHomework(closing: HTMLInputElement): void {
    // A date with no time reads as empty, which would leave the homework open for ever.
    if (!closing.reportValidity()) return;
    void this.make({ mode: 'homework', closesAt: timeIn(closing.value) });
  }

  private async make(kind: Omit<NewGame, 'list'>): Promise<string | undefined> {
    const { id: assignment } = this.assignment();
    const list = linkOf(this.assignment());
    const game = { ...kind, list, passphrase: this.passphrase() || undefined };
    this.isMaking.set(true);
    const reply = problemOfSize(game) ?? (await this.connection.ask('create', game));
    this.problem.set(reply?.ok ? null : (reply?.text ?? live.noAnswer));
    if (reply?.ok) {
      const [{ code, key }, { mode }] = [reply, kind];
      const marking = { isMarked: mode === 'homework', collected: {} };
      await this.hosted.add({ code, key, mode, assignment, savedAt: Date.now(), ...marking });
    }
    this.isMaking.set(false);
    return reply?.ok ? reply.code : undefined;
  }
}
