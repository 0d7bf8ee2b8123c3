import { ChangeDetectionStrategy, Component, inject, input, signal } from '@angular/core';
import { FormControl, FormGroup } from '@angular/forms';
import { SayPipe } from '../../../core/languages/say-pipe';
import { FORMS } from '../../../shared/fields/forms';
import { TextField } from '../../../shared/fields/text-field';
import { ClassHomes, type ClassView } from '../home/class-homes';
import { addCodes, type CodesReport } from './add-codes';
import { resultMessages } from './messages';

const MOST_REMARKS_SHOWN = 100;

/** Each code goes to its own assignment, wherever it is pasted. */
@Component({
  selector: 'app-codes-form',
  imports: [FORMS, SayPipe, TextField],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'no-print' },
  template: `
    <!-- With a server, codes come only from links that were given out before the class moved. -->
    <details class="card" [open]="view()?.home !== 'server'">
      <summary>{{ m.fromCodes | say }}</summary>
      <form class="stack" [formGroup]="form" (ngSubmit)="add()">
        <app-text-field
          formControlName="codes"
          rows="3"
          verbatim
          [label]="m.paste"
          [placeholder]="m.pasteHint"
        />
        <p>
          <button class="primary" type="submit">{{ m.add | say }}</button>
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
      </form>
    </details>
  `,
  styles: 'li { overflow-wrap: anywhere } form { margin-top: 0.75rem }',
})
export class CodesForm {
  /** Without one, the page shows every class. */
  readonly view = input<ClassView>();
  /** The one that the page shows, if it is not the whole class. A code for any other is named. */
  readonly assignmentId = input<string>();

  protected readonly m = resultMessages;
  private readonly homes = inject(ClassHomes);
  protected readonly form = new FormGroup({ codes: new FormControl('', { nonNullable: true }) });
  protected readonly report = signal<CodesReport | null>(null);
  private isAdding = false;

  protected async add(): Promise<void> {
    const { codes } = this.form.controls;
    const text = codes.value;
    // The second of a double tap must not take the report away.
    if (text === '' && (this.isAdding || this.report())) return;
    codes.reset();
    this.isAdding = true;
    const report = await addCodes(
      text,
      this.homes,
      ({ classId, assignmentId }) =>
        classId === (this.view()?.class.id ?? classId) &&
        assignmentId === (this.assignmentId() ?? assignmentId),
    ).finally(() => (this.isAdding = false));
    this.report.set({ ...report, remarks: report.remarks.slice(0, MOST_REMARKS_SHOWN) });
    if (!report.isDone) codes.setValue(text + codes.value);
  }
}
