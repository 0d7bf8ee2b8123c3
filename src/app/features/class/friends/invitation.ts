import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { joinLink } from 'guess-the-word/classroom';
import { SayPipe } from '../../../core/languages/say-pipe';
import { ClassServer } from '../../../core/server/class-server';
import { CopyButton } from '../../../shared/ui/copy-button';
import { messages } from './messages';

@Component({
  selector: 'app-invitation',
  imports: [CopyButton, SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'card stack' },
  template: `
    <strong>{{ m.send | say }}</strong>
    <input
      #field
      readonly
      dir="ltr"
      [attr.aria-label]="m.link | say"
      [value]="link()"
      (focus)="field.select()"
    />
    <app-copy-button [text]="link()" />
  `,
  styles: ':host { width: 100%; text-align: start }',
})
export class Invitation {
  readonly code = input.required<string>();

  protected readonly m = messages;
  private readonly site = inject(ClassServer).site;
  protected readonly link = computed(() => joinLink(this.site(), this.code()));
}
