import {
  ChangeDetectionStrategy,
  Component,
  computed,
  Directive,
  inject,
  input,
} from '@angular/core';
import { directionOf, type Text } from 'guess-the-word/engine';
import { SayPipe } from '../../core/languages/say-pipe';
import { Field, FieldNotes, provideField } from './field';
import { Wording } from '../../core/languages/wording';
import { messages } from './messages';

export interface Choice<Value = string> {
  value: Value;
  /** A plain string is a user's own text. */
  label: Text;
  /** The label's language, where it is not the interface's. */
  lang?: string;
  disabled?: boolean;
}

export interface ChoiceGroup<Value = string> {
  label: Text;
  choices: readonly Choice<Value>[];
}

type Key = string | number | boolean | null;
export type Items<Value> = readonly (Choice<Value> | ChoiceGroup<Value>)[];

/** Choices from their labels: `{ light: m.light, dark: m.dark }`. */
export function choicesOf<Value extends string>(labels: Record<Value, Text>): Choice<Value>[] {
  return (Object.keys(labels) as Value[]).map((value) => ({ value, label: labels[value] }));
}

/** What select-field.html shows. */
@Directive()
export abstract class Select<Value extends Key> extends Field<Value> {
  /** Shown while the value is none of the choices. */
  readonly placeholder = input<Text>(messages.chooseLanguage);

  protected abstract readonly items: () => Items<Value>;
  protected readonly wording = inject(Wording);
  private readonly all = computed(() =>
    this.items().flatMap((item) => ('choices' in item ? item.choices : [item])),
  );
  protected readonly isListed = computed(() =>
    this.all().some(({ value }) => value === this.current()),
  );

  protected keyOf({ value }: Choice<Value>): string {
    return String(value ?? '');
  }

  protected choose(key: string): void {
    this.change(this.all().find((choice) => this.keyOf(choice) === key)!.value);
  }

  /** An option holds no markup, so marks keep a name that runs the other way in its order. */
  protected isolated(label: Text): string {
    const text = this.wording.say(label);
    const isForeign = typeof label === 'string' && directionOf(label) !== this.wording.direction();
    return isForeign && !text.startsWith('\u2068') ? `\u2068${text}\u2069` : text;
  }
}

@Component({
  selector: 'app-select-field',
  imports: [FieldNotes, SayPipe],
  providers: [provideField(() => SelectField)],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './select-field.html',
})
export class SelectField<Value extends Key = string> extends Select<Value> {
  readonly choices = input.required<Items<Value>>();

  protected readonly items = this.choices;
}
