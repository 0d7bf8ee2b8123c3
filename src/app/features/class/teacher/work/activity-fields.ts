import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import {
  variantTexts,
  type Entry,
  type Options,
  type PlayDirection,
  type Variant,
} from 'guess-the-word/engine';
import { MAX_CLASS_LIVES, PICTURES } from 'guess-the-word/records';
import { map, startWith, switchMap } from 'rxjs';
import { SayPipe } from '../../../../core/languages/say-pipe';
import { Wording } from '../../../../core/languages/wording';
import { languageName } from '../../../../core/lists/list-labels';
import { CheckboxField } from '../../../../shared/fields/checkbox-field';
import { FORMS } from '../../../../shared/fields/forms';
import { choicesOf, SelectField, type Choice } from '../../../../shared/fields/select-field';
import { messages as optionMessages } from '../../../../shared/options/messages';
import { OptionsForm } from '../../../../shared/options/options-form';
import { PICTURE_LABELS } from '../../../../shared/picture/picture';
import { countLeftOut, settingsOf, type ActivityForm, type Languages } from './activity';
import { messages } from './messages';

/** The game and its settings. What is seldom changed is folded away. */
@Component({
  selector: 'app-activity-fields',
  imports: [CheckboxField, FORMS, OptionsForm, SayPipe, SelectField],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'stack' },
  template: `
    @let controls = form().controls;
    <div class="columns fields">
      <app-select-field
        [formControl]="controls.variant"
        [label]="m.game"
        [choices]="games()"
        (changed)="setOptions({})"
      />
      @if (directions(); as directions) {
        <app-select-field
          [formControl]="controls.direction"
          [label]="o.direction"
          [choices]="directions"
        />
      }
      @if (variant(); as variant) {
        <app-options-form
          [variant]="variant"
          [values]="options()"
          [withoutWords]="true"
          (changed)="setOptions($event)"
        />
        @if (variant.marksSpelling) {
          <app-checkbox-field
            class="whole"
            [formControl]="controls.capitalsCount"
            [label]="o.capitalsCount"
          />
        }
      }
    </div>
    @if (leftOut(); as count) {
      <p class="notice" role="alert">{{ m.leftOut({ count }) | say }}</p>
    }
    <details>
      <summary>{{ m.moreSettings | say }}</summary>
      <div class="columns fields">
        <app-select-field [formControl]="controls.lives" [label]="m.lives" [choices]="lives" />
        <app-select-field
          [formControl]="controls.hintOnRequest"
          [label]="m.hints"
          [choices]="hints"
        />
        <app-select-field
          [formControl]="controls.picture"
          [label]="m.picture"
          [choices]="pictures"
        />
        <ng-content />
        @if (!variant()?.strictAccents) {
          <app-checkbox-field
            class="whole"
            [formControl]="controls.strictAccents"
            [label]="o.strictAccents"
          />
        }
      </div>
    </details>
  `,
  styleUrl: '../teacher.css',
  styles: 'details > div { margin-top: 0.5rem }',
})
export class ActivityFields {
  readonly form = input.required<ActivityForm>();
  readonly variants = input.required<readonly Variant[]>();
  readonly entries = input<readonly Entry[]>([]);
  readonly languages = input<Languages | null>();

  protected readonly m = messages;
  protected readonly o = optionMessages;
  private readonly interfaceLanguage = inject(Wording).language;
  private readonly value = toSignal(
    toObservable(this.form).pipe(
      switchMap((form) =>
        form.valueChanges.pipe(
          startWith(null),
          map(() => form.getRawValue()),
        ),
      ),
    ),
  );

  protected readonly games = computed(() =>
    this.variants().map((variant) => ({ value: variant.id, label: variantTexts(variant).name })),
  );
  protected readonly lives: Choice<number | null>[] = [
    { value: null, label: messages.asUsual },
    ...Array.from({ length: MAX_CLASS_LIVES }, (_, at) => ({ value: at + 1, label: `${at + 1}` })),
  ];
  protected readonly hints: Choice<boolean>[] = [
    { value: false, label: messages.shown },
    { value: true, label: messages.onRequest },
  ];
  protected readonly pictures = PICTURES.map((value) => ({ value, label: PICTURE_LABELS[value] }));

  protected readonly variant = computed(() =>
    this.variants().find(({ id }) => id === this.value()?.variant),
  );
  protected readonly options = computed(() => this.value()?.options ?? {});
  protected readonly leftOut = computed(() => {
    const [activity, languages, variant] = [this.value(), this.languages(), this.variant()];
    if (!activity || !languages) return 0;
    const settings = settingsOf(activity, variant, languages);
    return countLeftOut({ entries: this.entries(), settings }, variant);
  });
  /** Only a list whose hints are translations can be played the other way round. */
  protected readonly directions = computed(() => {
    const { language, hintLanguage } = this.languages() ?? {};
    if (!language || !hintLanguage) return null;
    const words = languageName(language, this.interfaceLanguage());
    const hints = languageName(hintLanguage, this.interfaceLanguage());
    return choicesOf<PlayDirection>({
      forward: optionMessages.fromTo({ from: hints, to: words }),
      reverse: optionMessages.fromTo({ from: words, to: hints }),
      mixed: optionMessages.mixed,
    });
  });

  protected setOptions(chosen: Options): void {
    const { options } = this.form().controls;
    options.markAsDirty();
    options.setValue(chosen);
  }
}
