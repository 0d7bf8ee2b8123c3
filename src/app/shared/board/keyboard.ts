import { ChangeDetectionStrategy, Component, computed, inject, input, output } from '@angular/core';
import { directionOf, type Move, type RoundView, type View } from 'guess-the-word/engine';
import { injectPreferences } from '../../core/storage/preference-store';
import { SayPipe } from '../../core/languages/say-pipe';
import { Wording } from '../../core/languages/wording';
import { keysAcross, typewriterRows } from './key-rows';
import { messages } from './messages';

/** The round's letters as buttons. A used key is never `disabled`, which would drop the focus. */
@Component({
  selector: 'app-keyboard',
  imports: [SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: {
    role: 'group',
    '[attr.aria-label]': 'say(m.letters)',
    // On the group, since restyling every key would make the last move of a round the slowest.
    '[attr.aria-disabled]': 'view().state !== "playing" || null',
    '[class.many]': 'view().keys.length > 40',
    '[style.--across-upright]': 'across().upright',
    '[style.--across-sideways]': 'across().sideways',
  },
  template: `
    @for (row of typewriter() ?? [view().keys]; track $index) {
      <div class="keys" [dir]="direction()">
        @for (key of row; track key.letter) {
          @let status = key.letter === suggested() ? 'suggested' : key.status;
          <button
            type="button"
            [class]="status"
            [attr.data-mark]="marks()[key.letter]"
            [attr.aria-disabled]="key.status !== 'unused' || null"
            (click)="moved.emit({ kind: 'letter', letter: key.letter })"
          >
            <span [attr.lang]="view().spelling.language">{{
              isLowerCase() ? key.letter : key.label
            }}</span>
            @if (status !== 'unused') {
              <span class="visually-hidden">, {{ m.keyStatus({ status }) | say }}</span>
            } @else if (marks()[key.letter]; as mark) {
              <span class="visually-hidden">, {{ m.mark({ mark }) | say }}</span>
            }
          </button>
        }
      </div>
    }
  `,
  styleUrl: './keyboard.css',
})
export class Keyboard {
  readonly view = input.required<RoundView>();
  readonly marks = input<View['keyMarks']>({});
  readonly suggested = input<string | null>(null);
  /** Keys that write into an answer show what they will write. */
  readonly letterCase = input<'lower' | 'upper'>();
  readonly moved = output<Extract<Move, { kind: 'letter' }>>();

  protected readonly m = messages;
  protected readonly say = inject(Wording).say;
  private readonly preferences = injectPreferences();
  protected readonly typewriter = computed(() =>
    typewriterRows(this.view().keys, this.preferences().keyOrder),
  );
  protected readonly isLowerCase = computed(() =>
    this.letterCase() ? this.letterCase() === 'lower' : this.preferences().young,
  );
  protected readonly across = computed(() =>
    this.typewriter()
      ? { upright: 10, sideways: 10 }
      : keysAcross(this.view().keys.length, this.preferences().young),
  );
  protected readonly direction = computed(() => directionOf(this.view().keys[0]?.letter ?? ''));
}
