import {
  ApplicationRef,
  ChangeDetectionStrategy,
  Component,
  createComponent,
  inject,
  Injectable,
  input,
  output,
} from '@angular/core';
import type { Text } from 'guess-the-word/engine';
import { SayPipe } from '../../core/languages/say-pipe';
import { Dialog } from './dialog';
import { messages } from './messages';

export interface Question {
  heading: Text;
  /** What saying yes costs. */
  detail?: Text;
  /** The button that does it, named for what it does. */
  yes: Text;
  no?: Text;
}

@Component({
  selector: 'app-confirm-dialog',
  imports: [Dialog, SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <app-dialog
      #dialog
      startsOpen
      size="narrow"
      [heading]="question().heading"
      [closeLabel]="null"
      (closed)="answered.emit(isYes)"
    >
      @if (question().detail; as detail) {
        <p>{{ detail | say }}</p>
      }
      <div class="row">
        <button class="primary" type="button" (click)="dialog.close()">
          {{ question().no ?? m.cancel | say }}
        </button>
        <button type="button" (click)="isYes = true; dialog.close()">
          {{ question().yes | say }}
        </button>
      </div>
    </app-dialog>
  `,
})
class ConfirmDialog {
  readonly question = input.required<Question>();
  readonly answered = output<boolean>();

  protected readonly m = messages;
  protected isYes = false;
}

/** Asks before what cannot be undone. The safe answer has the focus, and closing means no. */
@Injectable({ providedIn: 'root' })
export class Confirm {
  private readonly app = inject(ApplicationRef);
  private isAsking = false;

  /** `withdrawn` closes a question that no longer applies, with no for its answer. */
  async ask(question: Question, withdrawn?: AbortSignal): Promise<boolean> {
    // A double tap asks once.
    if (this.isAsking) return false;
    this.isAsking = true;
    const dialog = createComponent(ConfirmDialog, { environmentInjector: this.app.injector });
    dialog.setInput('question', question);
    document.body.append(dialog.location.nativeElement);
    this.app.attachView(dialog.hostView);
    const isYes = await new Promise<boolean>((resolve) => {
      dialog.instance.answered.subscribe(resolve);
      withdrawn?.addEventListener('abort', () => resolve(false));
    });
    dialog.destroy();
    dialog.location.nativeElement.remove();
    this.isAsking = false;
    return isYes;
  }
}
