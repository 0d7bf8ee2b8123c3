import {
  afterNextRender,
  ElementRef,
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  output,
  signal,
} from '@angular/core';
import { namesAnswer, type Text, type View } from 'guess-the-word/engine';
import { CopyButton } from '../ui/copy-button';
import { SayPipe } from '../../core/languages/say-pipe';
import { Wording } from '../../core/languages/wording';
import { messages } from './messages';

/** After a round: how it went, whatever the page adds to that, and the one next step. */
@Component({
  selector: 'app-ending',
  imports: [CopyButton, SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    @if (written(); as text) {
      <p class="written">{{ m.inFull({ text }) | say }}</p>
    }
    @if (!countsTries() && moves().length > 0) {
      <p class="moves" role="img" [attr.aria-label]="tally() | say">
        @for (isMiss of moves(); track $index) {
          <span [class.miss]="isMiss" [style.--place]="$index"></span>
        }
      </p>
    }
    <ng-content />
    <div class="steps" [hidden]="!nextLabel()">
      @if (shareText(); as text) {
        @if (canShare) {
          <button class="primary" type="button" (click)="share(text)">{{ m.share | say }}</button>
        } @else {
          <app-copy-button
            [text]="text"
            [label]="m.copyResult"
            [primary]="true"
            (copied)="wasCopied = true"
            (click)="mustShowText.set(!wasCopied)"
          />
        }
      }
      <button type="button" data-next [class.primary]="!shareText()" (click)="next.emit()">
        @if (isWordless()) {
          <svg viewBox="0 0 24 24" aria-hidden="true"><path d="M6 3l15 9-15 9z" /></svg>
        }
        {{ nextLabel() | say }} <kbd aria-hidden="true">{{ m.enterKey | say }}</kbd>
      </button>
    </div>
    @if (shareText(); as text) {
      <div class="share" [class.visually-hidden]="!mustShowText()">
        <pre>{{ text }}</pre>
      </div>
    }
  `,
  styleUrl: './ending.css',
})
export class Ending {
  readonly view = input.required<View>();
  /** The variant's id, for the link in a shared result. */
  readonly game = input.required<string>();
  readonly nextLabel = input.required<Text | null>();
  /** Marks the way on with a picture, for a child who cannot read its label. */
  readonly isWordless = input(false);
  /** Tries are no hits and misses. */
  readonly countsTries = input(false);
  readonly next = output();

  protected readonly m = messages;
  private readonly say = inject(Wording).say;
  /** Plain HTTP and most desktops have no share sheet. */
  protected readonly canShare = 'share' in navigator;
  protected readonly shareText = computed(() => {
    const link = new URL(`#/play/${this.game()}`, document.baseURI).href;
    return this.view().texts.share?.concat(link).map(this.say).join('\n');
  });

  /** The entry with its plural or its other answers, where the variant's ending does not give it. */
  protected readonly written = computed(() => {
    const view = this.view();
    const { written, answer, state, texts } = view;
    const isMasked = state === 'lost' && !namesAnswer(view);
    if (!written || written === answer || isMasked) return null;
    return texts.ending.some((line) => this.say(line).includes(written)) ? null : written;
  });

  protected wasCopied = false;
  /** Where the browser would not copy it, the player can. */
  protected readonly mustShowText = signal(false);

  /** Whether each guess missed. Help is neither a hit nor a miss. */
  protected readonly moves = computed(() =>
    this.view().turns.flatMap(({ guess, livesLost }) =>
      guess.kind === 'letter' || guess.kind === 'answer' ? [livesLost > 0] : [],
    ),
  );
  protected readonly tally = computed(() => {
    const misses = this.moves().filter(Boolean).length;
    return messages.moves({ hits: this.moves().length - misses, misses });
  });

  constructor() {
    const host: HTMLElement = inject(ElementRef).nativeElement;
    afterNextRender(() => host.querySelector<HTMLElement>('[data-next]')!.focus());
  }

  protected share(text: string): void {
    // Closing the sheet rejects too.
    navigator.share({ text }).catch(() => null);
  }
}
