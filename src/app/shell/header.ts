import {
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  inject,
  input,
  signal,
  viewChild,
} from '@angular/core';
import { RouterLink } from '@angular/router';
import { messages as ui } from '../core/browser/messages';
import { SayPipe } from '../core/languages/say-pipe';
import { LanguageSwitch } from '../shared/ui/language-switch';
import { messages as m } from './messages';

@Component({
  selector: 'app-header',
  imports: [LanguageSwitch, RouterLink, SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: {
    class: 'no-print',
    '(document:pointerdown)': 'closeFrom($event)',
    '(document:focusin)': 'closeFrom($event)',
    '(keydown.escape)': 'escape()',
  },
  templateUrl: './header.html',
  styleUrl: './header.css',
})
export class Header {
  /** The address of the open page. */
  readonly path = input.required<string>();
  readonly hasMenu = input(true);

  protected readonly m = m;
  protected readonly appName = ui.appName;
  protected readonly pages = [
    { path: '/statistics', name: m.statistics },
    { path: '/learn', name: m.learn },
    { path: '/friends', name: m.friends },
    { path: '/lists', name: m.lists },
    { path: '/class', name: m.schoolClass },
    { path: '/settings', name: m.settings },
  ];
  protected readonly isMenuOpen = signal(false);
  private readonly host: HTMLElement = inject(ElementRef).nativeElement;
  private readonly menu = viewChild.required<ElementRef<HTMLElement>>('menu');

  protected closeFrom({ target }: Event): void {
    if (!this.host.contains(target as Node)) this.isMenuOpen.set(false);
  }

  protected escape(): void {
    if (this.isMenuOpen()) this.menu().nativeElement.focus();
    this.isMenuOpen.set(false);
  }
}
