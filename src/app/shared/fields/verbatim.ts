import { booleanAttribute, Directive, input } from '@angular/core';

/** For words, codes and links, which the device must not correct, complete or capitalise. */
@Directive({
  selector: '[appVerbatim]',
  host: {
    '[attr.autocapitalize]': "isOn() ? 'off' : null",
    '[attr.autocorrect]': "isOn() ? 'off' : null",
    '[attr.spellcheck]': 'isOn() ? false : null',
    '[attr.writingsuggestions]': 'isOn() ? false : null',
  },
})
export class Verbatim {
  readonly isOn = input(true, { alias: 'appVerbatim', transform: booleanAttribute });
}
