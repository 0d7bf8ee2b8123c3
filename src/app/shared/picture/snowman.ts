import { ChangeDetectionStrategy, Component } from '@angular/core';
import { Drawing } from './drawing';

/** He sinks into his puddle as the sun grows, until only his hat and nose are left. */
@Component({
  selector: 'app-snowman',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <svg display="block" viewBox="0 0 200 200" aria-hidden="true" [style.--melt]="progress()">
      <g class="sun">
        <circle r="13" />
        <path d="M0-20v-5M0 20v5M20 0h5M-20 0h-5M14 14l4 4M-14 14l-4 4M14-14l4-4M-14-14l-4-4" />
      </g>
      <ellipse class="puddle" rx="46" ry="7" />
      <g class="body">
        <path class="arms" d="M-26-76l-28-18m8 5l-2-11M26-76l28-18m-8 5l2-11" />
        <ellipse class="snow" cy="-31" rx="40" ry="33" />
        <ellipse class="snow" cy="-73" rx="29" ry="25" />
        <path class="coal" d="M0-78v.1M0-64v.1M0-38v.1" />
      </g>
      <g class="head">
        <g class="face">
          <circle class="snow" cy="-20" r="22" />
          <path class="coal" d="M-8-26v.1M8-26v.1" />
          <path class="mouth" transform="translate(0 -9)" [attr.d]="mouth()" />
          <path class="scarf" d="M-18 0q18 9 36 0M13 4l5 16" />
        </g>
        <path class="nose" d="M0-21l17 4-17 3z" />
        <path class="hat" d="M-21-38h42M-13-38v-19h26v19z" />
      </g>
    </svg>
  `,
  styleUrl: './snowman.css',
})
export class Snowman extends Drawing {}
