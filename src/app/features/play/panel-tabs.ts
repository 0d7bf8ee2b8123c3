import { ChangeDetectionStrategy, Component, input, model } from '@angular/core';
import { SayPipe } from '../../core/languages/say-pipe';
import { messages } from './messages';

const ICONS = {
  archive: 'M4 6h16v14H4zM4 10h16M8 3v4M16 3v4',
  rules: 'M12 2a10 10 0 1 0 .01 0M9 9.5c0-4 6-4 6 0 0 2-3 2-3 4.5M12 17.5v.1',
  options: 'M3 7h9m5 0h4M3 17h4m5 0h9M14.5 4.5a2.5 2.5 0 1 0 .01 0M9.5 14.5a2.5 2.5 0 1 0 .01 0',
  coach: 'M9 17c0-3-3.5-4-3.5-8a6.5 6.5 0 0 1 13 0c0 4-3.5 5-3.5 8zM10 21h4',
  inspector: 'M3 3h8v6H3zM13 15h8v6h-8zM7 9v9h6M11 6h6v9',
};

export type Panel = keyof typeof ICONS;

export const PANEL_LABELS = {
  archive: messages.archive,
  rules: messages.rules,
  options: messages.options,
  coach: messages.coach,
  inspector: messages.inspector,
};

export const isPanel = (name = ''): name is Panel => Object.hasOwn(ICONS, name);

/** The buttons that open a panel. A phone has room only for their pictures. */
@Component({
  selector: 'app-panel-tabs',
  imports: [SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    @for (panel of panels(); track panel) {
      <button
        class="small"
        type="button"
        [title]="labels[panel] | say"
        [attr.aria-label]="labels[panel] | say"
        [attr.aria-expanded]="open() === panel"
        (click)="open.set(open() === panel ? null : panel)"
      >
        <svg viewBox="0 0 24 24" aria-hidden="true"><path [attr.d]="icons[panel]" /></svg>
        <span>{{ labels[panel] | say }}</span>
      </button>
    }
  `,
  styles: `
    :host {
      display: flex;
      flex: none;
      gap: 0.25rem;
    }
    button.small {
      padding: 0 0.45em;
    }
    svg {
      width: 1.4em;
      fill: none;
      stroke: currentcolor;
      stroke-width: 2.2;
      stroke-linecap: round;
      stroke-linejoin: round;
    }
    @media (width < 50rem) {
      span {
        display: none;
      }
    }
  `,
})
export class PanelTabs {
  readonly panels = input.required<readonly Panel[]>();
  readonly open = model.required<Panel | null>();

  protected readonly icons = ICONS;
  protected readonly labels = PANEL_LABELS;
}
