import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import type { How } from 'guess-the-word/words';
import { SayPipe } from '../../core/languages/say-pipe';
import type { ReadChoices } from './background-reader';
import { messages } from './messages';

/** Which of a workbook's sheets, or of a file's sections, to read. */
@Component({
  selector: 'app-sheet-choice',
  imports: [SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <fieldset>
      <legend>{{ legend() | say }}</legend>
      <div class="row scroll">
        @for (name of how().sheets; track name) {
          <label class="check">
            <input
              #box
              type="checkbox"
              [checked]="ticked().includes(name)"
              (change)="tick(name, box)"
            />
            <bdi>{{
              (how().hiddenSheets.includes(name) ? m.hiddenSheet({ name }) : name) | say
            }}</bdi>
          </label>
        }
      </div>
    </fieldset>
  `,
  styles: `
    .scroll {
      row-gap: 0;
      max-height: 9rem;
      padding-inline: 0.3rem;
      overflow-wrap: anywhere;
    }
  `,
})
export class SheetChoice {
  readonly how = input.required<How>();
  readonly choices = input.required<ReadChoices>();
  readonly chosen = output<string[]>();

  protected readonly m = messages;
  protected readonly legend = computed(() => {
    const { format, hasSections } = this.how();
    if (format === 'json') return messages.categories;
    if (format === 'apkg') return messages.decks;
    return hasSections ? messages.sectionsToRead : messages.sheets;
  });
  protected readonly ticked = computed(() => this.choices().sheets ?? this.how().sheetsRead);

  /** The last tick stays: with none, the reader would choose for itself. */
  protected tick(name: string, box: HTMLInputElement): void {
    const isTicked = (sheet: string) =>
      sheet === name ? box.checked : this.ticked().includes(sheet);
    const sheets = this.how().sheets.filter(isTicked);
    if (sheets.length > 0) this.chosen.emit(sheets);
    else box.checked = true;
  }
}
