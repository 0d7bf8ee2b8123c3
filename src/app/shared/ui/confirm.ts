import { ApplicationRef, createComponent, inject, Injectable } from '@angular/core';
import type { Question } from './confirm-dialog';

const AFTER_FIRST_SCREEN_MS = 1500;
const loadDialog = () => import('./confirm-dialog');

/** Asks before what cannot be undone. The safe answer has the focus, and closing means no. */
@Injectable({ providedIn: 'root' })
export class Confirm {
  private readonly app = inject(ApplicationRef);
  private isAsking = false;

  constructor() {
    // Before the network may be gone.
    setTimeout(() => loadDialog().catch(() => undefined), AFTER_FIRST_SCREEN_MS);
  }

  /** `withdrawn` closes a question that no longer applies, with no for its answer. */
  async ask(question: Question, withdrawn?: AbortSignal): Promise<boolean> {
    // A double tap asks once.
    if (this.isAsking) return false;
    this.isAsking = true;
    const { ConfirmDialog } = await loadDialog();
    const dialog = createComponent(ConfirmDialog, { environmentInjector: this.app.injector });
    dialog.setInput('question', question);
    document.body.append(dialog.location.nativeElement);
    this.app.attachView(dialog.hostView);
    const isYes = await new Promise<boolean>((resolve) => {
      dialog.instance.answered.subscribe(resolve);
      if (withdrawn?.aborted) resolve(false);
      withdrawn?.addEventListener('abort', () => resolve(false));
    });
    dialog.destroy();
    dialog.location.nativeElement.remove();
    this.isAsking = false;
    return isYes;
  }
}
