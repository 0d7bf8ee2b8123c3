import { afterRenderEffect, Directive, ElementRef, inject } from '@angular/core';

/** Takes the focus as it appears, but only if the control that had it has just gone. */
@Directive({ selector: '[appCatchesFocus]', host: { tabindex: '-1', style: 'outline: none' } })
export class CatchesFocus {
  constructor() {
    const host: HTMLElement = inject(ElementRef).nativeElement;
    afterRenderEffect(() => {
      const { activeElement, body } = host.ownerDocument;
      if (activeElement === body) host.focus({ preventScroll: host.offsetTop < innerHeight });
    });
  }
}
