import { afterNextRender, Component, inject, input, signal, ViewContainerRef } from '@angular/core';
import { listFormat } from 'guess-the-word/records';
import type { LocalSession } from '../session/local-session';
import { RecordStore } from '../storage/record-store';
import { FileButton } from '../lists/fields/file-button';

/** Where a game's words come from. It is in the first download, so the rest loads on demand. */
@Component({
  selector: 'app-word-source',
  imports: [FileButton],
  template: `
    <label class="field">
      <span>Play with</span>
      <select #select (change)="session().choose({ listId: select.value || null })">
        <option value="" [selected]="!session().choices().listId">This game’s own words</option>
        @for (list of lists(); track list.id) {
          <option [value]="list.id" [selected]="list.id === session().choices().listId">
            {{ list.name }}
          </option>
        }
      </select>
    </label>
    <app-file-button (picked)="preview($event)" />
  `,
  host: { class: 'row bottom' },
})
export class WordSource {
  readonly session = input.required<LocalSession>();

  protected readonly lists = signal<{ id: string; name: string }[]>([]);
  private readonly store = inject(RecordStore);
  private readonly container = inject(ViewContainerRef);

  constructor() {
    // The board comes first: a list may be long.
    afterNextRender(() => this.loadNames());
  }

  protected preview(file: File): void {
    import('../lists/file-dialog').then(
      ({ showFileDialog }) =>
        showFileDialog(this.container, file, this.session()).then(() => this.loadNames()),
      () => this.session().notice.set('The file reader could not be loaded. Reload the page.'),
    );
  }

  private async loadNames(): Promise<void> {
    const lists = [...(await this.store.all(listFormat)).values()];
    const names = lists.map(({ id, name }) => ({ id, name }));
    this.lists.set(names.sort((one, other) => one.name.localeCompare(other.name)));
  }
}
