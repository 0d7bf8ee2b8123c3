import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { characters, markedPartOf, rightAnswersOf, type Marking } from 'guess-the-word/engine';

interface Part {
  text: string;
  /** `extra` was written and does not belong. `missing` belongs and was not written. */
  kind: 'same' | 'extra' | 'missing';
}

/** A character as the test marks it, so that one kind of apostrophe does not differ from another. */
function asMarked(character: string, { language, capitalsCount }: Marking): string {
  const marked = markedPartOf(character, language) || character;
  return capitalsCount ? marked : marked.toLocaleLowerCase(language);
}

/** The fewest changes that turn what was written into the word. */
function differenceOf(written: string, word: string, marking: Marking): Part[] {
  const [typed, wanted] = [characters(written), characters(word)];
  const ours = typed.map((character) => asMarked(character, marking));
  const theirs = wanted.map((character) => asMarked(character, marking));
  const shared = Array.from({ length: ours.length + 1 }, () =>
    Array<number>(theirs.length + 1).fill(0),
  );
  for (let i = ours.length - 1; i >= 0; i--) {
    for (let j = theirs.length - 1; j >= 0; j--) {
      shared[i]![j] =
        ours[i] === theirs[j]
          ? shared[i + 1]![j + 1]! + 1
          : Math.max(shared[i + 1]![j]!, shared[i]![j + 1]!);
    }
  }
  const parts: Part[] = [];
  for (let [i, j] = [0, 0]; i < ours.length || j < theirs.length;) {
    const isExtra =
      j === theirs.length || (i < ours.length && shared[i + 1]![j]! >= shared[i]![j + 1]!);
    const kind = ours[i] === theirs[j] ? 'same' : isExtra ? 'extra' : 'missing';
    const text = kind === 'missing' ? wanted[j]! : typed[i]!;
    if (kind !== 'missing') i++;
    if (kind !== 'extra') j++;
    if (parts.at(-1)?.kind === kind) parts.at(-1)!.text += text;
    else parts.push({ text, kind });
  }
  return parts;
}

const changesIn = (parts: readonly Part[]) =>
  parts.reduce((sum, { kind, text }) => sum + (kind === 'same' ? 0 : text.length), 0);

/** From the right answer that the child came closest to. */
export function nearestDifference(written: string, entry: string, marking: Marking): Part[] {
  return [...rightAnswersOf(entry, marking), entry]
    .map((answer) => differenceOf(written, answer, marking))
    .reduce((best, parts) => (changesIn(parts) < changesIn(best) ? parts : best));
}

/** A wrong answer, struck through where it has too much and underlined where it lacks something. */
@Component({
  selector: 'app-difference',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { dir: 'auto' },
  template: `
    @for (part of parts(); track $index) {
      <span [class]="part.kind">{{ part.kind === 'missing' ? '‸' : part.text }}</span>
    } @empty {
      –
    }
  `,
  styles: `
    :host {
      white-space: pre;
    }
    .extra {
      color: var(--red);
      text-decoration: underline wavy;
    }
    .missing {
      color: var(--blue);
      font-weight: 900;
    }
  `,
})
export class Difference {
  readonly written = input.required<string | undefined>();
  readonly word = input.required<string>();
  readonly marking = input.required<Marking>();

  protected readonly parts = computed(() =>
    this.written() ? nearestDifference(this.written()!, this.word(), this.marking()) : [],
  );
}
