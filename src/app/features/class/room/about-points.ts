import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { pointsFormula } from 'guess-the-word/classroom';
import { variantTexts } from 'guess-the-word/engine';
import { SayPipe } from '../../../core/languages/say-pipe';
import { VariantRegistry } from '../../../core/variants/variant-registry';
import { messages } from './messages';

/** How a room's points are earned, and that a game's own money or score is not part of them. */
@Component({
  selector: 'app-about-points',
  imports: [SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    {{ formula | say }}
    @if (label(); as label) {
      <strong>{{ m.ownScore({ label }) | say }}</strong>
    }
  `,
  styles: ':host { display: block; color: var(--muted); font-size: max(0.8rem, 0.62em) }',
})
export class AboutPoints {
  readonly variant = input.required<string>();

  protected readonly m = messages;
  protected readonly formula = pointsFormula;
  private readonly registry = inject(VariantRegistry);
  protected readonly label = computed(() => {
    const variant = this.registry.find(this.variant());
    return variant && variantTexts(variant).scoreLabel;
  });
}
