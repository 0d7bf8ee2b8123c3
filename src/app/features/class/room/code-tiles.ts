import { ChangeDetectionStrategy, Component, input } from '@angular/core';

/** A game's code, in the tiles of the game's own title. */
@Component({
  selector: 'app-code-tiles',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: {
    dir: 'ltr',
    role: 'img',
    translate: 'no',
    '[attr.aria-label]': 'code().split("").join(" ")',
  },
  template: `
    @for (character of code().split(''); track $index) {
      <span>{{ character }}</span>
    }
  `,
  styles: `
    :host {
      display: flex;
      gap: 0.14em;
      font-weight: 900;
      line-height: 1;
    }
    span {
      display: grid;
      place-content: center;
      width: 1.35em;
      height: 1.45em;
      border: max(2px, 0.04em) solid var(--edge);
      border-radius: 0.22em;
      background: var(--sun);
      box-shadow: 0 0.08em 0 var(--shadow);
      color: var(--on-sun);
      rotate: -2deg;
    }
    span:nth-child(even) {
      rotate: 2deg;
    }
    span:nth-child(3) {
      margin-inline-end: 0.25em;
    }
  `,
})
export class CodeTiles {
  readonly code = input.required<string>();
}
