import {
  ChangeDetectionStrategy,
  Component,
  DOCUMENT,
  ElementRef,
  inject,
  signal,
} from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { RouterLink } from '@angular/router';
import { RecordStore } from '../core/storage/record-store';
import { messages as ui } from '../shared/ui/messages';
import { SayPipe } from '../core/languages/say-pipe';
import { isFramed } from './frame';
import { Languages } from '../core/languages/languages';
import { messages } from './messages';
import { Offline } from './offline';

/** What the player must know on any page. None of it takes the focus or stops a round. */
@Component({
  selector: 'app-notices',
  imports: [RouterLink, SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'no-print' },
  templateUrl: './notices.html',
  styleUrl: './notices.css',
})
export class Notices {
  protected readonly m = messages;
  protected readonly ui = ui;
  protected readonly isFramed = isFramed;
  private readonly store = inject(RecordStore);
  protected readonly cannotSave = toSignal(this.store.cannotSave$);
  protected readonly cannotRead = toSignal(this.store.cannotRead$);
  protected readonly hasSetAside = toSignal(this.store.hasSetAside$);
  protected readonly languages = inject(Languages);
  protected readonly offline = inject(Offline);
  protected readonly location = inject(DOCUMENT).location;
  protected readonly isUpdatePutOff = signal(false);

  constructor() {
    // A page that fills the screen gives up this much, so that its keys stay in view.
    const { style } = inject(DOCUMENT).documentElement;
    new ResizeObserver(([size]) => {
      const height = `${Math.ceil(size!.contentRect.height)}px`;
      // It may bring or remove a scroll bar, and so must not change the size that is being told.
      setTimeout(() => style.setProperty('--notices-height', height));
    }).observe(inject(ElementRef).nativeElement);
  }
}
