import { ChangeDetectionStrategy, Component, computed, input, output, signal } from '@angular/core';
import {
  LONGEST_TEXT,
  parseOption,
  variantTexts,
  withDefaults,
  type Option,
  type Options,
  type Variant,
} from 'guess-the-word/engine';
import { SayPipe } from '../../core/languages/say-pipe';
import { messages } from './messages';

/** A variant's options, which are data, as controls. It passes on only valid values. */
@Component({
  selector: 'app-options-form',
  imports: [SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { style: 'display: contents' },
  templateUrl: './options-form.html',
})
export class OptionsForm {
  readonly variant = input.required<Variant>();
  readonly values = input.required<Options>();
  /** Leaves out the options that choose among the variant's own words. */
  readonly withoutWords = input(false);
  /** The last day that a date may be. */
  readonly lastDay = input<string>();
  readonly changed = output<Options>();

  protected readonly m = messages;
  protected readonly longestText = LONGEST_TEXT;
  protected readonly texts = computed(() => variantTexts(this.variant()).options);
  protected readonly current = computed(() => withDefaults(this.variant().options, this.values()));
  protected readonly options = computed(() =>
    (this.variant().options ?? []).filter(
      ({ choosesWords }) => !(choosesWords && this.withoutWords()),
    ),
  );
  protected readonly invalid = signal<Option | null>(null);

  protected change(option: Option, typed: unknown): void {
    const value = parseOption(option, typed);
    this.invalid.set(value === undefined ? option : null);
    if (value === undefined || value === this.current()[option.name]) return;
    this.changed.emit({ ...this.current(), [option.name]: value });
  }
}
