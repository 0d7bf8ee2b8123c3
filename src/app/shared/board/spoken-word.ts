import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { labelOf, type RoundView, type Slot } from 'guess-the-word/engine';
import { Wording } from '../../core/languages/wording';
import { messages as m } from './messages';

interface Phrase {
  text: string;
  language: string;
}

/** The word as a screen reader should say it: "blank, A, blank", each letter in its language. */
@Component({
  selector: 'app-spoken-word',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    @for (phrase of phrases(); track $index) {
      <span [attr.lang]="phrase.language">{{ phrase.text }}{{ $last ? '' : ', ' }}</span>
    }
  `,
})
export class SpokenWord {
  readonly view = input.required<RoundView>();

  private readonly wording = inject(Wording);

  /** Neighbours in one language share an element, since the announcer builds them for each move. */
  protected readonly phrases = computed(() => {
    const phrases: Phrase[] = [];
    for (const slot of this.view().slots) {
      const [before, phrase] = [phrases.at(-1), this.phraseOf(slot)];
      if (before?.language === phrase.language) before.text += `, ${phrase.text}`;
      else phrases.push(phrase);
    }
    return phrases;
  });

  private phraseOf({ text, status }: Slot): Phrase {
    const { say, language } = this.wording;
    if (status === 'hidden') return { text: say(m.blank), language: language() };
    if (text === ' ') return { text: say(m.space), language: language() };
    const { spelling } = this.view();
    // Readers take a lone small "a" for the article.
    return { text: labelOf(text, spelling), language: spelling.language };
  }
}
