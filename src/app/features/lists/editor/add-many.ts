import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  input,
  signal,
  viewChild,
} from '@angular/core';
import { SayPipe } from '../../../core/languages/say-pipe';
import { WordsInput } from '../../../shared/word-import/words-input';
import { addEntries } from './edits';
import type { ListEditor } from './list-editor';
import { messages } from './messages';

/** Adds pasted rows or a file to a list. */
@Component({
  selector: 'app-add-many',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [SayPipe, WordsInput],
  template: `
    <details #details [open]="hadDraft()">
      <summary>{{ m.addMany | say }}</summary>
      <div class="stack">
        <app-words-input
          #input
          [draft]="'list/' + editor().list().id"
          [notation]="editor().list()"
          (fileOpened)="details.open = true"
        />
        @if (input.reading()) {
          <div class="row">
            <button class="primary" type="button" (click)="add()">{{ m.addThese | say }}</button>
          </div>
        }
      </div>
    </details>
  `,
  styles: '.stack { margin-top: 0.5rem }',
})
export class AddMany {
  readonly editor = input.required<ListEditor>();

  private readonly words = viewChild.required(WordsInput);
  protected readonly m = messages;
  protected readonly hadDraft = signal(false);
  private isAdding = false;

  constructor() {
    afterNextRender(() => this.hadDraft.set(this.words().hasSource()));
  }

  isUnsaved(): boolean {
    return this.words().isUnsaved();
  }

  protected async add(): Promise<void> {
    if (this.isAdding) return;
    this.isAdding = true;
    const reading = await this.words().finished();
    const problem = reading && (await this.editor().edit(addEntries(reading.entries)));
    if (problem) this.editor().status.set(problem.message);
    else if (reading) this.words().clear();
    this.isAdding = false;
  }
}
