import {
  booleanAttribute,
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  input,
  numberAttribute,
  viewChild,
} from '@angular/core';
import type { Text } from 'guess-the-word/engine';
import { SayPipe } from '../../core/languages/say-pipe';
import { Field, FieldNotes, provideField } from './field';
import { Verbatim } from './verbatim';

/** A line of text, or several. Content, such as a button, stands beside the line. */
@Component({
  selector: 'app-text-field',
  imports: [FieldNotes, SayPipe, Verbatim],
  providers: [provideField(() => TextField)],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './text-field.html',
})
export class TextField extends Field<string> {
  readonly type = input<'text' | 'search' | 'password' | 'url'>('text');
  /** More than one makes it a text area. */
  readonly rows = input(1, { transform: numberAttribute });
  readonly placeholder = input<Text | null>();
  readonly maxLength = input<number>();
  readonly dir = input<'auto' | 'ltr' | 'rtl'>('auto');
  readonly lang = input<string | null>();
  readonly autocomplete = input('off');
  readonly verbatim = input(false, { transform: booleanAttribute });
  /** For text to copy, which the focus selects. */
  readonly readonly = input(false, { transform: booleanAttribute });

  private readonly box = viewChild<ElementRef<HTMLInputElement | HTMLTextAreaElement>>('box');

  override write(value: string): void {
    super.write(value);
    // Text that is typed and cleared between two renders is no change to the binding.
    const box = this.box()?.nativeElement;
    if (box && box.value !== value) box.value = value ?? '';
  }
}
