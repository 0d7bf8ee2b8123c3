import { ChangeDetectionStrategy, Component, input } from '@angular/core';

export type Mood = 'sure' | 'puzzled' | 'glad' | 'stumped';

const MOUTHS: Record<Mood, string> = {
  sure: 'M25 51q7 6 14 0',
  puzzled: 'M26 53l12-2',
  glad: 'M23 49q9 13 18 0z',
  stumped: 'M25 55q7-7 14 0',
};

@Component({
  selector: 'app-coach-face',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <svg viewBox="0 0 68 68" aria-hidden="true" [class]="mood()">
      <circle class="face" cx="32" cy="39" r="26" />
      <path class="cap" d="M7 29a25 24 0 0 1 50 0q9 0 9 4H7z" />
      <circle class="eye" cx="23" cy="42" r="1.6" />
      <circle class="eye" cx="41" cy="42" r="1.6" />
      <path class="mouth" [attr.d]="mouths[mood()]" />
    </svg>
  `,
  styleUrl: './coach-face.css',
})
export class CoachFace {
  readonly mood = input<Mood>('sure');

  protected readonly mouths = MOUTHS;
}
