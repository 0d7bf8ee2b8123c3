import { checkEntry, cleanText } from 'guess-the-word/words';
import * as v from 'valibot';
import { count, hint } from '../fields';
import { defineFormat } from '../format';
import { pack, unpack, type Packed, type Unpacked } from './codec';
import { language, name } from './sent-fields';

/** One secret word, sent from one player to another. */
export interface Challenge {
  word: string;
  hint: string | null;
  language: string;
  from: string;
  /** Empty where the sender gave no name. */
  to: string;
  score: [senderWins: number, receiverWins: number];
  /** The same in all the links of one match. Those of version 1 have none. */
  match?: string;
}

const NOUN = 'challenge link';

const challengeFormat = defineFormat<Challenge>(
  'challenge',
  v.pipe(
    v.object({
      word: v.string(),
      hint,
      language,
      from: name,
      to: name,
      score: v.tuple([count, count]),
      match: v.optional(v.pipe(v.string(), v.regex(/^\w{1,32}$/))),
    }),
    v.check(({ word, hint }) => checkEntry(word, hint).ok),
    v.transform((sent) => ({
      ...sent,
      word: cleanText(sent.word),
      hint: cleanText(sent.hint ?? '') || null,
    })),
  ),
  // Version 2 adds `match`.
  [(first) => first],
);

/** Gives letters and digits, to stand as one segment of a route. */
export function writeChallenge(challenge: Challenge): Packed {
  return pack(challengeFormat, NOUN, challenge);
}

export function readChallenge(text: string): Unpacked<Challenge> {
  return unpack(challengeFormat, NOUN, text);
}
