import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';
import { Dialog } from '../../shared/ui/dialog';
import { messages as ui } from '../../shared/ui/messages';
import { ListImport } from '../../shared/word-import/list-import';
import { messages } from './messages';

/** The preview of a file that was opened or dropped on a play page. */
@Component({
  selector: 'app-file-dialog',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Dialog, ListImport],
  host: { style: 'display: contents' },
  template: `
    <app-dialog
      #dialog
      startsOpen
      [heading]="m.yourWords"
      [closeLabel]="ui.cancel"
      (closed)="closed.emit(listId)"
    >
      <app-list-import
        [saveLabel]="m.playThese"
        [file]="file()"
        (saved)="listId = $event.id; dialog.close()"
        (savedAll)="listId = $event[0]!.id; dialog.close()"
      />
    </app-dialog>
  `,
})
export class FileDialog {
  readonly file = input.required<File>();
  /** With the id of the list to play, or null if it was cancelled. */
  readonly closed = output<string | null>();

  protected readonly m = messages;
  protected readonly ui = ui;
  protected listId: string | null = null;
}
