// A room of friends: the same room as a class's, with no teacher and other words on the screen.
import {
  ChangeDetectionStrategy,
  Component,
  DestroyRef,
  inject,
  input,
  type OnInit,
} from '@angular/core';
import { FormControl, FormGroup } from '@angular/forms';
import { Router, RouterLink } from '@angular/router';
import { loadWords, seededRandom, type Variant, type WordSet } from 'guess-the-word/engine';
import { listFormat, saveFormat, withoutMedia } from 'guess-the-word/records';
import { SayPipe } from '../../../core/languages/say-pipe';
import { ClassServer } from '../../../core/server/class-server';
import { WordsLanguage } from '../../../core/session/words-language';
import { RecordStore } from '../../../core/storage/record-store';
import { VariantRegistry } from '../../../core/variants/variant-registry';
import { FORMS } from '../../../shared/fields/forms';
import { TextField } from '../../../shared/fields/text-field';
import { FRIENDS_GAME, FRIENDS_WORDS } from '../../../shared/join/friends';
import { friendsMessages } from '../../../shared/join/messages';
import { Action } from '../action';
import { ClassConnection } from '../home/connection';
import { messages as account } from '../teacher/account/messages';
import { firstActivity, settingsOf } from '../teacher/work/activity';
import { messages as work } from '../teacher/work/messages';
import { messages } from './messages';

/** Enough for many rematches, and for Evil to have words to dodge among. */
const MOST_WORDS = 300;

/** Opens a room at once, and goes to it. */
@Component({
  selector: 'app-invite-page',
  imports: [FORMS, RouterLink, SayPipe, TextField],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'page lone' },
  template: `
    <h1>{{ f.title | say }}</h1>
    @if (opening.isBusy()) {
      <p role="status">{{ m.opening | say }}</p>
    } @else {
      <form class="stack" [formGroup]="form" (ngSubmit)="open()">
        @if (server()?.needsPassphrase) {
          <app-text-field formControlName="passphrase" type="password" [label]="a.passphrase" />
        }
        <p class="notice error" role="alert">{{ opening.problem() | say }}</p>
        <button class="primary">
          {{ (server()?.needsPassphrase ? f.invite : m.tryAgain) | say }}
        </button>
      </form>
      <a routerLink="/friends">{{ m.otherGame | say }}</a>
    }
  `,
})
export class InvitePage implements OnInit {
  readonly game = input<string>();
  readonly list = input<string>();
  readonly words = input<string>();

  protected readonly m = messages;
  protected readonly f = friendsMessages;
  protected readonly a = account;
  protected readonly server = inject(ClassServer).info;
  protected readonly opening = new Action();
  protected readonly form = new FormGroup({
    passphrase: new FormControl('', { nonNullable: true }),
  });
  private readonly connection = inject(ClassConnection);
  private readonly registry = inject(VariantRegistry);
  private readonly store = inject(RecordStore);
  private readonly wordsLanguage = inject(WordsLanguage);
  private readonly router = inject(Router);
  private readonly life = inject(DestroyRef);

  ngOnInit(): void {
    if (!this.server()?.needsPassphrase) void this.open();
  }

  protected async open(): Promise<void> {
    const offered = this.registry.variants.filter(({ id }) => this.server()?.variants.includes(id));
    const variant = [this.game(), FRIENDS_GAME].flatMap(
      (id) => offered.find((one) => one.id === id) ?? [],
    )[0]!;
    const made = await this.opening.run(async () => {
      // The options that the host last played this game with.
      const options = (await this.store.get(saveFormat, variant.id))?.game.match.options ?? {};
      const words = await this.wordsFor(variant, options).catch(() => null);
      if (!words) return { ok: false as const, text: work.notLoaded };
      const activity = { ...firstActivity([variant]), options };
      const entries = someOf(words.entries).map(withoutMedia);
      return this.connection.request('create', {
        mode: 'live',
        list: { name: '', ...settingsOf(activity, variant, words), entries },
        friends: { words: Number(this.words()) || FRIENDS_WORDS },
        passphrase: this.form.getRawValue().passphrase,
      });
    });
    // Back must not open another room.
    if (made && !this.life.destroyed)
      await this.router.navigate(['/join', made.code], { replaceUrl: true });
  }

  private async wordsFor(
    variant: Variant,
    options: Parameters<typeof loadWords>[1],
  ): Promise<WordSet> {
    const list = this.list() && (await this.store.get(listFormat, this.list()!));
    return list || loadWords(variant, options, { language: await this.wordsLanguage.of(variant) });
  }
}

function someOf<Item>(items: readonly Item[]): Item[] {
  const [left, random] = [[...items], seededRandom(Date.now())];
  return items.slice(0, MOST_WORDS).flatMap(() => left.splice(random.below(left.length), 1));
}
