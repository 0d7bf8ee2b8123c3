import {
  ChangeDetectionStrategy,
  Component,
  effect,
  inject,
  input,
  untracked,
} from '@angular/core';
import { Router } from '@angular/router';
import { SayPipe } from '../../../core/languages/say-pipe';
import { CodeForm } from '../../../shared/join/code-form';
import { Action } from '../action';
import { messages } from './messages';
import { PupilAccount } from './pupil-account';

/** Where a card's QR code leads. It signs the device in, and leaves no trace under Back. */
@Component({
  selector: 'app-card-page',
  imports: [CodeForm, SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'page' },
  template: `
    <h1>{{ m.signInWithCard | say }}</h1>
    @if (card() && !signingIn.problem()) {
      <p role="status">{{ m.signingIn | say }}</p>
    } @else {
      <div class="card stack">
        <p>{{ m.aboutCard | say }}</p>
        <app-code-form
          asksForCard
          [tried]="card() ?? ''"
          [game]="game()"
          (retried)="signIn(card()!)"
        />
        <p class="notice error" role="alert">{{ signingIn.problem() | say }}</p>
      </div>
    }
  `,
  styleUrl: './narrow-page.css',
})
export class CardPage {
  readonly card = input<string>();
  /** The code of the game to go on to. */
  readonly game = input<string>();

  protected readonly m = messages;
  protected readonly signingIn = new Action();
  private readonly account = inject(PupilAccount);
  private readonly router = inject(Router);

  constructor() {
    effect(() => {
      const card = this.card();
      if (card) untracked(() => void this.signIn(card));
    });
  }

  protected async signIn(card: string): Promise<void> {
    if (!(await this.signingIn.run(() => this.account.signIn(card)))) return;
    const game = this.game();
    await this.router.navigate(game ? ['/join', game] : ['/me'], { replaceUrl: true });
  }
}
