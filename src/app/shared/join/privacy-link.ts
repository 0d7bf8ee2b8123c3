import { ChangeDetectionStrategy, Component } from '@angular/core';
import { RouterLink } from '@angular/router';
import { SayPipe } from '../../core/languages/say-pipe';
import { messages } from './messages';

/** For wherever a name is typed. It opens a tab of its own, so that what was typed stays. */
@Component({
  selector: 'app-privacy-link',
  imports: [RouterLink, SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: '<a routerLink="/privacy" target="_blank">{{ m.privacy | say }}</a>',
  styles: 'a { display: inline-block; min-height: 1.5rem; font-size: 0.875rem }',
})
export class PrivacyLink {
  protected readonly m = messages;
}
