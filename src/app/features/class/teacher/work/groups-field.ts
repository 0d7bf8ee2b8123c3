import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { FormControl } from '@angular/forms';
import type { Assignment, Group } from 'guess-the-word/records';
import { SayPipe } from '../../../../core/languages/say-pipe';
import { messages as common } from '../../messages';
import { messages } from './messages';

/** The whole class, or some of its groups. Choosing one group takes one press. */
@Component({
  selector: 'app-groups-field',
  imports: [SayPipe],
  // The control's value is no signal, and its page may set it.
  // eslint-disable-next-line @angular-eslint/prefer-on-push-component-change-detection
  changeDetection: ChangeDetectionStrategy.Default,
  host: { '[hidden]': 'groups().length === 0' },
  template: `
    @let chosen = control().value;
    <fieldset class="row">
      <legend>{{ m.forWhom | say }}</legend>
      <button class="small" type="button" [attr.aria-pressed]="!chosen" (click)="set([])">
        {{ c.wholeClass | say }}
      </button>
      @for (group of groups(); track group.id) {
        <button
          class="small"
          type="button"
          dir="auto"
          [attr.aria-pressed]="!!chosen?.includes(group.id)"
          (click)="toggle(group.id)"
        >
          {{ group.name }}
        </button>
      }
    </fieldset>
  `,
})
export class GroupsField {
  readonly groups = input.required<readonly Group[]>();
  readonly control = input.required<FormControl<Assignment['groupIds']>>();

  protected readonly m = messages;
  protected readonly c = common;

  protected toggle(pressed: string): void {
    const chosen = this.control().value ?? [];
    const ids = this.groups().map(({ id }) => id);
    this.set(ids.filter((id) => chosen.includes(id) !== (id === pressed)));
  }

  protected set(ids: string[]): void {
    this.control().markAsDirty();
    this.control().setValue(ids.length > 0 ? ids : null);
  }
}
