import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  input,
  linkedSignal,
  untracked,
} from '@angular/core';
import { RouterLink } from '@angular/router';
import { fingerprintOf, readChallenge, type Duel } from 'guess-the-word/records';
import { SayPipe } from '../../core/languages/say-pipe';
import { Wording } from '../../core/languages/wording';
import { bareCode } from './challenge-address';
import { DuelRound } from './duel-round';
import { DuelStore } from './duel-store';
import { messages } from './messages';
import { Scoreboard } from './scoreboard';
import { SecretForm } from './secret-form';
import { newDuel } from './turns';

/** Plays the word in a challenge link, then takes a word for the reply. */
@Component({
  selector: 'app-challenge-page',
  imports: [DuelRound, RouterLink, SayPipe, Scoreboard, SecretForm],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    @let link = read();
    @let current = duel();
    @if (current?.secret) {
      <h1 class="visually-hidden">{{ m.challenge | say }}</h1>
      <app-duel-round
        [duel]="current!"
        [slotName]="'two-players/' + bare()"
        (finished)="duel.set($event)"
      />
    } @else {
      <div class="page">
        <h1>{{ m.challenge | say }}</h1>
        @if (current) {
          <app-scoreboard [duel]="current" />
          <app-secret-form [duel]="current" [replyIn]="match()" />
        } @else if (!link.ok) {
          <p class="notice error" role="alert">{{ link.text | say }}</p>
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
  private readonly say = inject(Wording).say;
  protected readonly bare = computed(() => bareCode(this.code()));
  protected readonly read = computed(() => readChallenge(this.bare()));
  protected readonly match = computed(() => {
    const read = this.read();
    return (read.ok && read.value.match) || fingerprintOf(this.bare());
  });

  protected readonly duel = linkedSignal((): Duel | null => {
    const read = this.read();
    if (!read.ok) return null;
    const { word, hint, language, from, to, score } = read.value;
    const fresh = untracked(() => newDuel(this.say, language));
    const names = [from || fresh.names[0], to || fresh.names[1]] as const;
    const link = { code: this.bare(), isSent: false };
    return { ...fresh, names, score, secret: { word, hint }, link };
  });

  constructor() {
    const store = inject(DuelStore);
    effect(() => {
      const duel = this.duel();
      if (duel) void store.keepByLink(this.match(), duel);
    });
  }
}
