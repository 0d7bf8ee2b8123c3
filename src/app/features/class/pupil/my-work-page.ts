import { pathOf } from '../addresses';
import { pupilWeekMessages } from '../week/messages';
import { PracticeCard } from '../week/practice-card';
import { ChangeDetectionStrategy, Component, computed, effect, inject } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { Router, RouterLink } from '@angular/router';
import type { PupilWork } from 'guess-the-word/classroom';
import { SayPipe } from '../../../core/languages/say-pipe';
import { PupilTokens } from '../../../core/server/pupil-tokens';
import { VariantRegistry } from '../../../core/variants/variant-registry';
import { CodeForm } from '../../../shared/join/code-form';
import { messages as join } from '../../../shared/join/messages';
import { Confirm } from '../../../shared/ui/confirm';
import { DayPipe } from '../day-pipe';
import { messages as common } from '../messages';
import { ConnectionBadge } from '../room/connection-badge';
import { messages as room } from '../room/messages';
import { messages as m } from './messages';
import { PupilAccount } from './pupil-account';

/** What closes first is to be done first. */
function sortWork(all: readonly PupilWork[]) {
  const work = all.filter(({ activity }) => activity !== 'practise');
  const isLive = ({ mode, activity, readTo, isClosed }: PupilWork) =>
    !isClosed && (activity === 'test' ? typeof readTo === 'number' : mode === 'live');
  const isDone = ({ isClosed, score }: PupilWork) => isClosed || score.state === 'finished';
  const dueAt = ({ closesAt }: PupilWork) => closesAt ?? Number.MAX_SAFE_INTEGER;
  const others = work.filter((one) => !isLive(one));
  return {
    live: work.filter(isLive),
    toDo: others.filter((one) => !isDone(one)).sort((one, other) => dueAt(one) - dueAt(other)),
    done: others.filter(isDone),
  };
}

/** A pupil's own page: a live game when one is open, what is due, and what is done. */
@Component({
  selector: 'app-my-work-page',
  imports: [PracticeCard, CodeForm, ConnectionBadge, DayPipe, RouterLink, SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'page' },
  templateUrl: './my-work-page.html',
  styleUrl: './my-work-page.css',
})
export class MyWorkPage {
  protected readonly m = m;
  protected readonly c = common;
  protected readonly r = room;
  protected readonly w = pupilWeekMessages;
  protected readonly pathOf = pathOf;
  protected readonly join = join;
  protected readonly account = inject(PupilAccount);
  private readonly tokens = inject(PupilTokens);
  private readonly confirm = inject(Confirm);
  private readonly registry = inject(VariantRegistry);

  protected readonly isSignedIn = toSignal(this.tokens.pupil.value$);
  protected readonly isTablet = toSignal(this.tokens.tablet.value$);
  protected readonly home = toSignal(this.account.home$);
  protected readonly work = computed(() => sortWork(this.home()?.work ?? []));

  constructor() {
    const router = inject(Router);
    effect(() => {
      if (this.isTablet() && !this.isSignedIn()) {
        void router.navigate(['/tablet'], { replaceUrl: true });
      }
    });
  }

  protected countsTries({ variant, activity }: PupilWork): boolean {
    return activity === 'play' && Boolean(this.registry.find(variant)?.marksSpelling);
  }

  protected async signOut(): Promise<void> {
    const question = { heading: m.signOutQuestion, detail: m.signOutCost, yes: m.signOut };
    if (await this.confirm.ask(question)) this.account.signOut();
  }
}
