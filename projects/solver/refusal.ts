import { inEnglish, type Text } from 'guess-the-word/engine';
import { messages as m } from './messages';

/** Why the coach has nothing to say. */
export interface CoachRefusal {
  code:
    | 'no-word-fits'
    | 'nothing-hidden'
    | 'no-lives'
    | 'missed-but-shown'
    | 'no-letter-left'
    | 'letters-barred'
    | 'bad-answer';
  /** The reason in English. */
  message: string;
  /** The reason, to be worded in any language. */
  text: Text;
}

const TEXTS = {
  'no-word-fits': m.noWordFits,
  'nothing-hidden': m.nothingHidden,
  'no-lives': m.noLives,
  'missed-but-shown': m.missedButShown,
  'no-letter-left': m.noLetterLeft,
};

export const refusal = (code: keyof typeof TEXTS) => refusalOf(code, TEXTS[code]);

export function refusalOf(code: CoachRefusal['code'], text: Text): CoachRefusal {
  return { code, message: inEnglish(text), text };
}
