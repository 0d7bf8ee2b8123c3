import {
  ChangeDetectionStrategy,
  Component,
  computed,
  DestroyRef,
  ElementRef,
  inject,
  input,
  signal,
} from '@angular/core';
import { Wording } from '../../../core/languages/wording';
import { messages } from '../messages';
import type { QrDrawing } from './qr-drawing';

/** Black on white in every theme, since not every scanner reads light on dark. */
@Component({
  selector: 'app-qr-code',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { role: 'img', '[attr.aria-label]': 'say(m.qrCode)' },
  template: `
    <svg [attr.viewBox]="'0 0 ' + drawing().size + ' ' + drawing().size" [style.--side]="side()">
      <path [attr.d]="drawing().path" />
    </svg>
  `,
  styles: `
    :host {
      display: grid;
      grid-template: minmax(0, 1fr) / minmax(0, 1fr);
      place-items: center;
      aspect-ratio: 1;
    }
    svg {
      width: var(--side, 100%);
      max-width: 100%;
      background: white;
      fill: black;
      shape-rendering: crispEdges;
      forced-color-adjust: none;
      print-color-adjust: exact;
    }
    @media print {
      svg {
        width: 100%;
      }
    }
  `,
})
export class QrCode {
  readonly drawing = input.required<QrDrawing>();

  protected readonly m = messages;
  protected readonly say = inject(Wording).say;
  private readonly room = signal(0);
  /** Scanners misread a dense code whose modules are not a whole number of pixels. */
  protected readonly side = computed(() => {
    const step = this.drawing().size / devicePixelRatio;
    return this.room() < step ? null : `${Math.floor(this.room() / step) * step}px`;
  });

  constructor() {
    const observer = new ResizeObserver(([box]) => this.room.set(box!.contentRect.width));
    observer.observe(inject(ElementRef).nativeElement);
    inject(DestroyRef).onDestroy(() => observer.disconnect());
  }
}
