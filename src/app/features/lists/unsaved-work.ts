import { Directive, inject } from '@angular/core';
import type { CanDeactivateFn } from '@angular/router';
import { Confirm } from '../../shared/ui/confirm';
import { messages } from './messages';

/** A page that asks before it is closed or left, if that would lose something. */
@Directive({ host: { '(window:beforeunload)': 'onUnload($event)' } })
export abstract class UnsavedWork {
  abstract isUnsaved(): boolean;

  /** Settles once the saving that is under way is done. */
  async saved(): Promise<void> {
    return;
  }

  protected onUnload(event: Event): void {
    if (this.isUnsaved()) event.preventDefault();
  }
}

export const confirmLeaving: CanDeactivateFn<UnsavedWork> = async (page) => {
  const confirm = inject(Confirm);
  await page.saved();
  return (
    !page.isUnsaved() || confirm.ask({ heading: messages.confirmLeaving, yes: messages.leave })
  );
};
