import { ChangeDetectionStrategy, Component, inject, input, signal } from '@angular/core';
import type { Assignment } from 'guess-the-word/records';
import { SayPipe } from '../../../core/languages/say-pipe';
import { ClassStore } from '../class-store';
import { messages } from './messages';
import { sortCodes, type SortedCodes } from './sort-codes';

const MOST_REMARKS_SHOWN = 100;

/** Each code goes to its own assignment, wherever it is pasted. */
@Component({
  selector: 'app-codes-form',
  imports: [SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'card stack no-print' },
  template: `
    <label class="field">
      <span>{{ m.paste | say }}</span>
      <textarea #box rows="3" spellcheck="false" [placeholder]="m.pasteHint | say"></textarea>
    </label>
    <p>
      <button class="primary" type="button" (click)="add(box)">{{ m.add | say }}</button>
    </p>
    <div role="status" [class.visually-hidden]="!report()">
      <!-- A new node each time, so that the same words are announced again. -->
      @for (report of [report()]; track report) {
        @if (report) {
          <div class="notice">
            @for (sentence of report.summary; track $index) {
              <p>{{ sentence | say }}</p>
            }
            <ul>
              @for (remark of report.remarks; track $index) {
                <li>{{ m.about(remark) | say }}</li>
              }
            </ul>
          </div>
        }
      }
    </div>
    <p class="muted">
      <small>{{ m.notCheatProof | say }}</small>
    </p>
  `,
  styles: 'li { overflow-wrap: anywhere }',
})
export class CodesForm {
  /** Those that the page shows. A code for any other is named. */
  readonly assignments = input.required<readonly Assignment[]>();

  protected readonly m = messages;
  private readonly store = inject(ClassStore);
  protected readonly report = signal<Pick<SortedCodes, 'summary' | 'remarks'> | null>(null);

  protected async add(box: HTMLTextAreaElement): Promise<void> {
    const text = box.value;
    // The second of a double tap must not take the report away.
    if (text === '' && this.report()) return;
    box.value = '';
    try {
      const isHere = ({ id }: Assignment) => this.assignments().some((shown) => shown.id === id);
      const { toKeep, summary, remarks, isDone } = sortCodes(text, await this.store.read(), isHere);
      await this.store.addResults(toKeep);
      this.report.set({ summary, remarks: remarks.slice(0, MOST_REMARKS_SHOWN) });
      if (isDone) return;
    } catch {
      this.report.set({ summary: [messages.notSaved], remarks: [] });
    }
    box.value = text + box.value;
  }
}
