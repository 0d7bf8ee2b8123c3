import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { Languages } from '../../core/languages/languages';
import { SelectField } from '../fields/select-field';
import { messages } from './messages';

function ownName(code: string): string {
  const name = new Intl.DisplayNames(code, { type: 'language' }).of(code) ?? code;
  return name.charAt(0).toLocaleUpperCase(code) + name.slice(1);
}

/** Each language is offered under its own name, for someone who cannot read the present one. */
@Component({
  selector: 'app-language-switch',
  imports: [SelectField],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <app-select-field
      hideLabel
      [label]="m.language"
      [choices]="choices()"
      [value]="languages.chosen()"
      (changed)="languages.choose($event)"
    />
  `,
  styles: `
    /* Laid over an icon, it still opens the device's own list. */
    :host(.unseen) app-select-field {
      position: absolute;
      inset: 0;
      align-content: stretch;
      opacity: 0;
    }
  `,
})
export class LanguageSwitch {
  protected readonly m = messages;
  protected readonly languages = inject(Languages);
  protected readonly choices = computed(() => [
    { value: null, label: messages.browserLanguage },
    ...this.languages.offered().map((code) => ({ value: code, label: ownName(code), lang: code })),
  ]);
}
