// Playing with friends: a room where there is a server, and two players or challenges anywhere.
import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { FormControl, FormGroup } from '@angular/forms';
import { Router, RouterLink } from '@angular/router';
import { variantTexts } from 'guess-the-word/engine';
import { SayPipe } from '../../core/languages/say-pipe';
import { injectLists } from '../../core/lists/list-store';
import { ClassServer } from '../../core/server/class-server';
import { VariantRegistry } from '../../core/variants/variant-registry';
import { FORMS } from '../../shared/fields/forms';
import { SelectField } from '../../shared/fields/select-field';
import { FRIENDS_GAME, FRIENDS_WORDS } from '../../shared/join/friends';
import { friendsMessages } from '../../shared/join/messages';
import { LinkMatches } from './link-matches';
import { messages } from './messages';

const control = <Value>(value: Value) => new FormControl(value, { nonNullable: true });

@Component({
  selector: 'app-friends-page',
  imports: [FORMS, LinkMatches, RouterLink, SayPipe, SelectField],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'page' },
  template: `
    <h1>{{ f.title | say }}</h1>
    @if (server()) {
      <form class="card stack" [formGroup]="form" (ngSubmit)="invite()">
        <h2>{{ m.together | say }}</h2>
        <p class="muted">{{ m.aboutTogether | say }}</p>
        <div class="columns" style="--column: 11rem">
          <app-select-field formControlName="game" [label]="m.game" [choices]="games()" />
          <app-select-field formControlName="list" [label]="m.list" [choices]="lists()" />
          <app-select-field formControlName="words" [label]="m.wordCount" [choices]="counts" />
        </div>
        <p>
          <button class="primary">{{ f.invite | say }}</button>
        </p>
      </form>
    }
    <div class="columns">
      <section class="card stack">
        <h2>{{ m.title | say }}</h2>
        <p class="muted">{{ m.aboutTwo | say }}</p>
        <p>
          <a class="button" routerLink="/two-players">{{ m.playHere | say }}</a>
        </p>
      </section>
      <section class="card stack">
        <h2>{{ m.challenge | say }}</h2>
        <p class="muted">{{ m.aboutChallenge | say }}</p>
        <p>
          <a class="button" routerLink="/two-players">{{ m.makeLink | say }}</a>
        </p>
      </section>
    </div>
    <app-link-matches />
  `,
})
export class FriendsPage {
  protected readonly m = messages;
  protected readonly f = friendsMessages;
  protected readonly server = inject(ClassServer).info;
  private readonly router = inject(Router);
  private readonly registry = inject(VariantRegistry);
  private readonly ownLists = injectLists();

  protected readonly form = new FormGroup({
    game: control(FRIENDS_GAME),
    list: control(''),
    words: control(FRIENDS_WORDS),
  });
  protected readonly counts = [1, 3, 5, 10, 20].map((value) => ({ value, label: String(value) }));
  protected readonly games = computed(() =>
    this.registry.variants
      .filter(({ id }) => this.server()?.variants.includes(id))
      .map((variant) => ({ value: variant.id, label: variantTexts(variant).name })),
  );
  protected readonly lists = computed(() => [
    { value: '', label: messages.gamesOwn },
    ...(this.ownLists() ?? []).map(({ id, name }) => ({ value: id, label: name })),
  ]);

  protected invite(): void {
    void this.router.navigate(['/invite'], { queryParams: this.form.getRawValue() });
  }
}
