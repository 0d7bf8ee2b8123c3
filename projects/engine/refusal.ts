import { refusalMessages } from './messages';
import { inEnglish, type Text } from './text';

/** Why a move or a deal changed nothing. */
export interface Refusal {
  code: RefusalCode;
  /** The letter, text or reason that it is about. */
  detail?: string;
  /** `detail` as a message, where it is one. */
  text?: Text;
}

export type RefusalCode =
  | 'empty-guess'
  | 'guess-too-long'
  | 'not-a-letter'
  | 'letter-tried'
  | 'answer-tried'
  | 'letters-only'
  | 'answers-only'
  | 'several-letters'
  | 'no-such-action'
  | 'action-used'
  | 'cannot-pay'
  | 'time-left'
  | 'no-hint'
  | 'no-words'
  | 'none-suits'
  | 'no-round'
  | 'round-over'
  | 'match-over'
  | 'variant-refused'
  | 'variant-failed';

/** A refusal as a sentence, for any language. */
export function refusalText({ code, detail = '', text = detail }: Refusal): Text {
  if (code === 'variant-refused' || code === 'variant-failed') return text;
  const message = refusalMessages[code];
  return typeof message === 'function' ? message({ detail: text }) : message;
}

/** A refusal in English, for front ends that have no wording of their own. */
export function explain(refusal: Refusal): string {
  return inEnglish(refusalText(refusal));
}

/** A reason that a variant gave, in English and as the text that it was made from. */
export function refusalWith(code: RefusalCode, text: Text): Refusal {
  return typeof text === 'string'
    ? { code, detail: text }
    : { code, detail: inEnglish(text), text };
}
