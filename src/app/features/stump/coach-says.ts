import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  inject,
  input,
} from '@angular/core';
import { CoachFace, type Mood } from '../../shared/coach/coach-face';

/** The coach's face, with what it says in a bubble that screen readers follow. */
@Component({
  selector: 'app-coach-says',
  imports: [CoachFace],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { tabindex: '-1' },
  template: `
    <app-coach-face [mood]="mood()" />
    <div class="bubble" role="status"><ng-content /></div>
  `,
  styleUrl: './coach-says.css',
})
export class CoachSays {
  readonly mood = input<Mood>('sure');
  /** For when the button that led here has gone. */
  readonly takesFocus = input(false);

  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;

  constructor() {
    afterNextRender(() => this.takesFocus() && this.focus());
  }

  focus(): void {
    this.host.focus({ preventScroll: true });
  }
}
