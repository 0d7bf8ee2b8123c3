// Hearing a word, and choosing the voice that says it.
import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  Injector,
  input,
  untracked,
} from '@angular/core';
import { SayPipe } from '../../core/languages/say-pipe';
import { Wording } from '../../core/languages/wording';
import { messages } from './messages';
import { Voices, type Pace } from '../../core/speech/voices';

/** Buttons that say a word, which is never in the page. */
@Component({
  selector: 'app-speak',
  imports: [SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    @if (canSpeak()) {
      <button
        class="small"
        type="button"
        [attr.aria-label]="m.hear | say"
        [title]="m.hear | say"
        (click)="speak('normal')"
      >
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d="M3 9v6h4l5 5V4L7 9zM16 8q3 4 0 8M19 5q5 7 0 14" />
        </svg>
      </button>
      <button
        class="small"
        type="button"
        [hidden]="sound()"
        [attr.aria-label]="m.hearSlowly | say"
        [title]="m.hearSlowly | say"
        (click)="speak('slow')"
      >
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d="M2 16a8 9 0 0 1 16 0zM6 16v3m8-3v3m4-4l2-3h2v3z" />
        </svg>
      </button>
    } @else if (isClue() && tellsOfNoVoice() && voices.areListed()) {
      <p class="muted">{{ m.noVoice({ language: languageName() }) | say }}</p>
    }
  `,
  styles: `
    :host {
      display: flex;
      gap: 0.3em;
      justify-content: center;
    }
    :host(:empty) {
      display: none;
    }
    button.small {
      min-width: var(--speak-size, 0);
    }
    svg {
      width: 1.7em;
      fill: none;
      stroke: currentcolor;
      stroke-width: 2;
      stroke-linecap: round;
      stroke-linejoin: round;
    }
    p {
      font-size: 0.8em;
    }
  `,
})
export class Speak {
  readonly text = input<string>();
  /** A recording, which comes before any voice. */
  readonly sound = input<string | null>();
  readonly language = input.required<string>();
  /** A clue is spoken at once. */
  readonly isClue = input(true);
  /** Whether the player is told that a clue cannot be spoken. */
  readonly tellsOfNoVoice = input(true);
  /** When this changes, a clue is spoken again, as at the end of a round. */
  readonly occasion = input<unknown>();

  protected readonly m = messages;
  protected readonly voices = inject(Voices);
  private readonly interfaceLanguage = inject(Wording).language;
  private readonly injector = inject(Injector);
  protected readonly canSpeak = computed(() =>
    Boolean(this.sound() ?? (this.text() && this.voices.voiceFor(this.language()))),
  );
  protected readonly languageName = computed(() =>
    new Intl.DisplayNames(this.interfaceLanguage(), { type: 'language' }).of(this.language())!,
  );

  constructor() {
    effect((onCleanup) => {
      this.text();
      this.sound();
      this.occasion();
      if (this.isClue() && this.canSpeak() && !document.hidden)
        untracked(() => this.speak('normal'));
      onCleanup(() => this.voices.dropUnheard());
    });
  }

  protected async speak(pace: Pace): Promise<void> {
    const [text, sound] = [this.text(), this.sound()];
    if (sound) {
      const { SoundPlayer } = await import('../../core/media/sound-player');
      if (await this.injector.get(SoundPlayer).play([sound])) return;
    }
    if (text) this.voices.speak(text, this.language(), pace);
  }
}
