// What surrounds every page: the header, the notices, the theme and the offline copy.
import {
  ChangeDetectionStrategy,
  Component,
  DOCUMENT,
  ElementRef,
  inject,
  signal,
  viewChild,
} from '@angular/core';
import { ActivationEnd, NavigationEnd, Router, RouterOutlet } from '@angular/router';
import { SayPipe } from '../core/languages/say-pipe';
import { isFramed } from './frame';
import { Header } from './header';
import { messages } from './messages';
import { Notices } from './notices';
import { Offline } from './offline';

@Component({
  selector: 'app-root',
  imports: [Header, Notices, RouterOutlet, SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { '[class.framed]': 'isFramed' },
  templateUrl: './shell.html',
  styleUrl: './shell.css',
})
export class Shell {
  protected readonly m = messages;
  protected readonly isFramed = isFramed;
  protected readonly offline = inject(Offline);
  protected readonly path = signal('');
  /** A child at their class work is shown no way to an adult's pages. */
  protected readonly hasMenu = signal(true);
  private readonly main = viewChild.required<ElementRef<HTMLElement>>('main');

  constructor() {
    const document = inject(DOCUMENT);

    // As after a page load, a new page starts at its top, and so do Tab and a screen reader.
    inject(Router).events.subscribe((event) => {
      if (event instanceof ActivationEnd && !event.snapshot.firstChild)
        this.hasMenu.set(!event.snapshot.data['hidesMenu']);
      if (!(event instanceof NavigationEnd)) return;
      const path = event.urlAfterRedirects.split('?')[0]!;
      if (this.path() !== '' && this.path() !== path) {
        this.main().nativeElement.focus({ preventScroll: true });
        document.documentElement.scrollTop = 0;
      }
      this.path.set(path);
    });
  }
}
