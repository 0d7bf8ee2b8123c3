import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import { RouterLink } from '@angular/router';
import { fingerprintOf, readChallenge, type Challenge } from 'guess-the-word/records';
import { from, map, of, startWith, switchMap } from 'rxjs';
import { SayPipe } from '../../core/languages/say-pipe';
import { Wording } from '../../core/languages/wording';
import { DuelRound } from './duel-round';
import { DuelStore, nameOfMatch, slotOfLink } from './duel-store';
import { messages } from './messages';
import { Scoreboard } from './scoreboard';
import { SecretForm } from './secret-form';
import { SentLink } from './sent-link';
import { newDuel } from './turns';

/** The match that a link belongs to, as it stands: a word to guess, one to set, or a link to send. */
@Component({
  selector: 'app-challenge-page',
  imports: [DuelRound, RouterLink, SayPipe, Scoreboard, SecretForm, SentLink],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    @let link = read();
    @let current = match();
    @if (current && current.duel?.secret) {
      <h1 class="visually-hidden">{{ m.challenge | say }}</h1>
      <app-duel-round
        [duel]="current.duel!"
        [slotName]="slotOfLink(current.duel!.link!.code)"
        (finished)="store.finish(nameOfMatch(current.id), $event)"
      />
    } @else if (current !== undefined) {
      <div class="page">
        <h1>{{ m.challenge | say }}</h1>
        @if (current?.duel; as duel) {
          <app-scoreboard [duel]="duel" />
          @if (duel.link?.isSent) {
            <h2>{{ m.waitingFor({ name: duel.names[1] }) | say }}</h2>
            <app-sent-link [code]="duel.link!.code" />
          } @else {
            <app-secret-form [duel]="duel" [replyIn]="current!.id" />
          }
        } @else {
          @if (!link.ok) {
            <p class="notice error" role="alert">{{ link.text | say }}</p>
          }
          <p>
            <a routerLink="/two-players">{{ m.ownGame | say }}</a>
          </p>
        }
      </div>
    }
  `,
})
export class ChallengePage {
  readonly code = input.required<string>();

  protected readonly m = messages;
  protected readonly store = inject(DuelStore);
  protected readonly nameOfMatch = nameOfMatch;
  protected readonly slotOfLink = slotOfLink;
  private readonly say = inject(Wording).say;
  /** Without what a message put after it, such as a full stop. */
  private readonly bareCode = computed(() => this.code().replace(/[^a-z\d]/gi, ''));
  protected readonly read = computed(() => readChallenge(this.bareCode()));

  /** Undefined while it is looked up, and null for a link that cannot be read. */
  protected readonly match = toSignal(
    toObservable(this.read).pipe(switchMap((read) => (read.ok ? this.open(read.value) : of(null)))),
  );

  private open({ word, hint, language, score, ...sent }: Challenge) {
    const code = this.bareCode();
    const fresh = newDuel(this.say, language);
    const names = [sent.from || fresh.names[0], sent.to || fresh.names[1]] as const;
    const duel = { ...fresh, names, score, secret: { word, hint }, link: { code, isSent: false } };
    return from(this.store.receive(sent.match ?? fingerprintOf(code), duel)).pipe(
      switchMap((id) => this.store.watch(nameOfMatch(id)).pipe(map((now) => ({ id, duel: now })))),
      startWith(undefined),
    );
  }
}
