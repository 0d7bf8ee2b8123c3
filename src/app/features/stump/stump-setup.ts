import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  linkedSignal,
  output,
} from '@angular/core';
import type { StumpMatch } from 'guess-the-word/records';
import { LONGEST_STUMP } from 'guess-the-word/solver';
import { DICTIONARY_LANGUAGES } from 'guess-the-word/variants';
import { SayPipe } from '../../core/languages/say-pipe';
import { Wording } from '../../core/languages/wording';
import { SelectField } from '../../shared/fields/select-field';
import { CoachSays } from './coach-says';
import { messages } from './messages';
import { LIVES } from './stump-match';

export interface StumpChoice {
  length: number;
  language: string;
}

const SHORTEST = 2;

/** Asks for the word's length and language, and never for the word. */
@Component({
  selector: 'app-stump-setup',
  imports: [CoachSays, SayPipe, SelectField],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'stack' },
  templateUrl: './stump-setup.html',
  styleUrl: './stump-setup.css',
})
export class StumpSetup {
  readonly last = input.required<StumpMatch | null>();
  readonly canGoBack = input(false);
  readonly takesFocus = input(false);
  readonly chosen = output<StumpChoice>();
  readonly cancelled = output();

  protected readonly m = messages;
  protected readonly lives = LIVES;
  private readonly interface = inject(Wording).language;

  protected readonly length = linkedSignal(() => this.last()?.round.length ?? 6);
  protected readonly language = linkedSignal(() => {
    const wanted = [this.last()?.language, this.interface()];
    return wanted.find((code) => this.languages().some((each) => each.value === code)) ?? 'en';
  });
  protected readonly blanks = computed(() => Array.from({ length: this.length() }, (_, at) => at));
  protected readonly languages = computed(() => {
    const names = new Intl.DisplayNames(this.interface(), { type: 'language' });
    return DICTIONARY_LANGUAGES.map((code) => ({ value: code, label: names.of(code)! }));
  });

  protected canStep(by: number): boolean {
    return this.length() + by >= SHORTEST && this.length() + by <= LONGEST_STUMP;
  }

  protected step(by: number): void {
    if (this.canStep(by)) this.length.update((length) => length + by);
  }
}
