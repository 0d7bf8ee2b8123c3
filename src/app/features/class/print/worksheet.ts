import { ChangeDetectionStrategy, Component, computed, input, signal } from '@angular/core';
import type { Assignment } from 'guess-the-word/records';
import { SayPipe } from '../../../core/languages/say-pipe';
import { CheckboxField } from '../../../shared/fields/checkbox-field';
import { Photo } from '../../../shared/media/photo';
import { messages as common } from '../messages';
import { messages } from './messages';
import { questionsOf } from './questions';

@Component({
  selector: 'app-worksheet',
  imports: [CheckboxField, Photo, SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './worksheet.html',
  styleUrls: ['./paper.css', './worksheet.css'],
  host: { class: 'stack' },
})
export class Worksheet {
  readonly assignment = input.required<Assignment>();

  protected readonly m = messages;
  protected readonly c = common;
  protected readonly hasBank = signal(false);
  protected readonly hasKey = signal(true);
  protected readonly questions = computed(() => questionsOf(this.assignment()));
  protected readonly bank = computed(() =>
    this.questions()
      .map(({ word }) => word)
      .sort(new Intl.Collator(this.assignment().settings.language).compare),
  );
  protected readonly print = () => print();
}
