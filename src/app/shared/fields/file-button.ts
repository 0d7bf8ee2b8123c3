import {
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  inject,
  input,
  output,
} from '@angular/core';
import type { Text } from 'guess-the-word/engine';
import { SayPipe } from '../../core/languages/say-pipe';
import { messages } from './messages';

/** Takes a file from the system's chooser, or from a drop anywhere on the page. */
@Component({
  selector: 'app-file-button',
  imports: [SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <button type="button" (click)="chooser.click()">{{ label() ?? m.openFile | say }}</button>
    <input
      #chooser
      type="file"
      hidden
      [accept]="accept()"
      (change)="pick(chooser.files); chooser.value = ''"
    />
  `,
  host: { '(document:dragover)': 'claim($event)', '(document:drop)': 'onDrop($event)' },
})
export class FileButton {
  readonly label = input<Text>();
  /** As the `accept` attribute has it. */
  readonly accept = input('');
  readonly picked = output<File>();

  protected readonly m = messages;
  private readonly host: HTMLElement = inject(ElementRef).nativeElement;

  focus(): void {
    this.host.querySelector('button')!.focus();
  }

  protected pick(files: FileList | null): void {
    if (files?.[0]) this.picked.emit(files[0]);
  }

  /** Left alone, the browser would leave the game to show the file. Dragged text is not ours. */
  protected claim(event: DragEvent): void {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  }

  protected onDrop(event: DragEvent): void {
    this.claim(event);
    const dialog = this.host.ownerDocument.querySelector('dialog[open]');
    if (!dialog || dialog.contains(this.host)) this.pick(event.dataTransfer!.files);
  }
}
