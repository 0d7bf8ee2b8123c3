import { ChangeDetectionStrategy, Component, inject, input, output } from '@angular/core';
import { FileButton } from '../../shared/fields/file-button';
import { ListStore } from '../../core/lists/list-store';
import { SayPipe } from '../../core/languages/say-pipe';
import { messages } from './messages';

/** Where a game's words come from: the variant, one of My lists, or a file. */
@Component({
  selector: 'app-word-source',
  imports: [FileButton, SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'row bottom' },
  template: `
    <label class="field">
      <span>{{ m.playWith | say }}</span>
      <select #select (change)="chosen.emit(select.value || null)">
        <option value="" [selected]="!listId()">{{ m.ownWords | say }}</option>
        @for (list of lists(); track list.id) {
          <option dir="auto" [value]="list.id" [selected]="list.id === listId()">
            {{ list.name }}
          </option>
        }
      </select>
    </label>
    <app-file-button (picked)="picked.emit($event)" />
  `,
  styles: '.field { flex: 1 1 10rem }',
})
export class WordSource {
  readonly listId = input.required<string | null>();
  readonly chosen = output<string | null>();
  readonly picked = output<File>();

  protected readonly m = messages;
  protected readonly lists = inject(ListStore).lists;
}
