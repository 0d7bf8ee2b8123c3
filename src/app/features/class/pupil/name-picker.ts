import { booleanAttribute, ChangeDetectionStrategy, Component, input, output } from '@angular/core';
import { FormControl, FormGroup } from '@angular/forms';
import type { Text } from 'guess-the-word/engine';
import { MAX_NAME_LENGTH } from 'guess-the-word/records';
import { cleanText } from 'guess-the-word/words';
import { SayPipe } from '../../../core/languages/say-pipe';
import { FORMS, validator } from '../../../shared/fields/forms';
import { TextField } from '../../../shared/fields/text-field';
import { messages as m } from './messages';
import { PrivacyLink } from '../../../shared/join/privacy-link';

export function nameControl(): FormControl<string> {
  const validators = validator((typed: string) => (cleanText(typed) ? null : m.needsName));
  return new FormControl('', { nonNullable: true, validators });
}

/** Names to tap, and a field for a new one. Its content stands under them. */
@Component({
  selector: 'app-name-picker',
  imports: [PrivacyLink, FORMS, SayPipe, TextField],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'card stack', role: 'region', 'aria-labelledby': 'who' },
  template: `
    @let hasNames = names().length > 0;
    <h2 id="who">{{ m.who | say }}</h2>
    @if (hasNames) {
      <div class="names">
        @for (one of names(); track one.id) {
          <button type="button" (click)="picked.emit(one)">
            <bdi>{{ one.name }}</bdi>
          </button>
        }
      </div>
    }
    @if (!tapOnly()) {
      <form [formGroup]="form" (ngSubmit)="submit()">
        <app-text-field
          formControlName="name"
          [label]="hasNames ? m.newName : m.yourName"
          [help]="help()"
          [maxLength]="longestName"
        >
          <button [class.primary]="!hasNames">{{ submitLabel() | say }}</button>
        </app-text-field>
      </form>
      <app-privacy-link />
    }
    <ng-content />
  `,
  styles: `
    .names {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(min(8.5rem, 100%), 1fr));
      gap: 0.75rem;
    }
    .names button {
      min-height: 3.75rem;
      background: var(--blue-soft);
      font-size: 1.15rem;
      overflow-wrap: anywhere;
    }
    form ::ng-deep :is(input, button) {
      min-height: 3rem;
      font-size: 1.15rem;
    }
  `,
})
export class NamePicker<Named extends { id: string; name: string }> {
  readonly names = input.required<readonly Named[]>();
  readonly tapOnly = input(false, { transform: booleanAttribute });
  readonly help = input<Text | null>(null);
  readonly submitLabel = input<Text>(m.start);
  readonly picked = output<Named>();
  /** Never blank. */
  readonly typed = output<string>();

  protected readonly m = m;
  protected readonly longestName = MAX_NAME_LENGTH;
  protected readonly form = new FormGroup({ name: nameControl() });

  protected submit(): void {
    if (this.form.valid) this.typed.emit(cleanText(this.form.getRawValue().name));
  }
}
