import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { SayPipe } from '../../core/languages/say-pipe';
import { Languages } from '../../core/languages/languages';
import { messages } from './messages';

function ownName(code: string): string {
  const name = new Intl.DisplayNames(code, { type: 'language' }).of(code) ?? code;
  return name.charAt(0).toLocaleUpperCase(code) + name.slice(1);
}

/** Each language is offered under its own name, for someone who cannot read the present one. */
@Component({
  selector: 'app-language-switch',
  imports: [SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <select
      #list
      [attr.aria-label]="m.language | say"
      (change)="languages.choose(list.value || null)"
    >
      <option value="" [selected]="!languages.chosen()">{{ m.browserLanguage | say }}</option>
      @for (option of options(); track option.code) {
        <option
          [value]="option.code"
          [lang]="option.code"
          [selected]="option.code === languages.chosen()"
        >
          {{ option.name }}
        </option>
      }
    </select>
  `,
  styles: `
    /* Laid over an icon, it still opens the device's own list. */
    :host(.unseen) select {
      position: absolute;
      inset: 0;
      width: 100%;
      opacity: 0;
      cursor: pointer;
    }
  `,
})
export class LanguageSwitch {
  protected readonly m = messages;
  protected readonly languages = inject(Languages);
  protected readonly options = computed(() =>
    this.languages.offered().map((code) => ({ code, name: ownName(code) })),
  );
}
