import { ChangeDetectionStrategy, Component, DOCUMENT, inject } from '@angular/core';
import { messages } from './messages';
import { SayPipe } from '../../core/languages/say-pipe';

/** For code or word data that did not arrive. A failed `import()` stays failed until a reload. */
@Component({
  selector: 'app-load-failed',
  imports: [SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'notice error row spread', role: 'alert' },
  template: `
    <p>{{ m.loadFailed | say }}</p>
    <button class="small" type="button" (click)="location.reload()">{{ m.tryAgain | say }}</button>
  `,
})
export class LoadFailed {
  protected readonly m = messages;
  protected readonly location = inject(DOCUMENT).location;
}
