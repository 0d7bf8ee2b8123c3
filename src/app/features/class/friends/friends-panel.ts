import { ChangeDetectionStrategy, Component, computed, inject, input, output } from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import { Router, RouterLink } from '@angular/router';
import type { PupilView } from 'guess-the-word/classroom';
import { map, of, switchMap, timer } from 'rxjs';
import { SayPipe } from '../../../core/languages/say-pipe';
import { Action } from '../action';
import { ClassConnection } from '../home/connection';
import { characterOf } from '../room/characters';
import { pupilRanks, RankBars } from '../room/rank-bars';
import { Invitation } from './invitation';
import { messages } from './messages';

/** What friends have in place of a wall and a teacher: the way in, the places, and the way on. */
@Component({
  selector: 'app-friends-panel',
  imports: [Invitation, RankBars, RouterLink, SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'stack' },
  template: `
    @let room = view();
    @if (room.phase === 'lobby') {
      <ul class="row" aria-live="polite" [attr.aria-label]="m.players | say">
        @for (player of room.players; track player.id) {
          <li class="badge">
            <span aria-hidden="true">{{ characterOf(player) }}</span>&ngsp;<bdi>{{
              player.name
            }}</bdi>
          </li>
        }
      </ul>
      <app-invitation [code]="room.code" />
      <button class="primary" type="button" (click)="started.emit()">{{ m.start | say }}</button>
      <small class="muted">{{ m.anyoneStarts | say }}</small>
    } @else if (room.phase === 'answer') {
      <app-rank-bars class="few" [ranks]="ranks().slice(0, 4)" />
      <p class="muted" aria-live="off">{{ m.nextIn({ seconds: secondsLeft() ?? 0 }) | say }}</p>
    } @else {
      <app-rank-bars [ranks]="ranks()" />
      <button class="primary" type="button" (click)="rematch()">
        {{ (room.friends?.rematch ? m.joinRematch : m.rematch) | say }}
      </button>
      <a routerLink="/friends">{{ m.otherGame | say }}</a>
    }
    <p class="notice error" role="alert">{{ asking.problem() | say }}</p>
  `,
  styles: `
    :host {
      width: min(100%, 30rem);
      margin-inline: auto;
    }
    :host:has(.few) {
      gap: 0.2em;
      font-size: 0.85em;
    }
    ul {
      justify-content: center;
      padding: 0;
      list-style: none;
    }
    li {
      font-size: 1.1rem;
    }
    app-rank-bars {
      text-align: start;
    }
    .primary {
      min-height: 3rem;
      font-size: 1.2rem;
    }
  `,
})
export class FriendsPanel {
  readonly view = input.required<PupilView>();
  readonly token = input.required<string>();
  readonly started = output();

  protected readonly m = messages;
  protected readonly characterOf = characterOf;
  protected readonly asking = new Action();
  private readonly connection = inject(ClassConnection);
  private readonly router = inject(Router);
  protected readonly ranks = computed(() => pupilRanks(this.view()));
  protected readonly secondsLeft = toSignal(
    toObservable(this.view).pipe(
      switchMap(({ goesOnIn }) =>
        goesOnIn === null
          ? of(0)
          : timer(0, 1000).pipe(map((gone) => Math.max(1, Math.ceil(goesOnIn / 1000) - gone))),
      ),
    ),
  );

  protected async rematch(): Promise<void> {
    const { code, name } = this.view();
    const next = await this.asking.run(() =>
      this.connection.request('rematch', { code, token: this.token() }),
    );
    if (next)
      await this.router.navigate(['/join', next.code], { replaceUrl: true, info: { name } });
  }
}
