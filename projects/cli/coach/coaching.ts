import { barredLetters, labelOf } from 'guess-the-word/engine';
import type { Say, Spelling, Variant, View, WordSet } from 'guess-the-word/engine';
import { positionOfRound, type Coach, type ReviewedGuess } from 'guess-the-word/solver';
import { refused, type Reply } from '../play/reply';
import { table } from '../terminal/layout';
import { styled, type Line } from '../terminal/line';
import { adviceAsJson, coachFor, describeAdvice, percentOf } from './coach';
import { messages as m } from './messages';

const ADVICE_BUDGET = 500;
const BAR_WIDTH = 10;

/** The coach's two commands in a game. It is told the list and the view, never the answer. */
export class Coaching {
  private constructor(
    private readonly coach: Coach,
    private readonly say: Say,
  ) {}

  static async load(words: WordSet, spelling: Spelling, say: Say): Promise<Coaching> {
    return new Coaching(await coachFor(words, spelling), say);
  }

  suggest(view: View, variant: Variant): Reply {
    if (view.state !== 'playing') return refused(view, m.nothingLeft);
    if (view.wholeOnly) return refused(view, m.noLetters);
    const position = { ...positionOfRound(view), barred: barredLetters(view, variant) };
    const advice = this.coach.suggest(position, { budget: ADVICE_BUDGET });
    if ('code' in advice) return refused(view, advice.text);
    const sentences = describeAdvice(advice, view.spelling);
    return { kind: 'coached', view, sentences, coaching: { advice: adviceAsJson(advice) } };
  }

  review(view: View): Reply {
    if (view.answer === null) return refused(view, m.reviewLater);
    if (view.wholeOnly) return refused(view, m.noLetters);
    if (view.turns.length === 0) return refused(view, m.nothingToReview);
    const review = this.coach.review(view);
    if ('code' in review) return refused(view, review.text);
    const sentences = [m.reviewing, review.every(({ proven }) => proven) ? '' : m.unprovenReview];
    const details = drawReview(review, view.spelling, this.say);
    return { kind: 'coached', view, sentences, details, coaching: { review } };
  }
}

function drawReview(review: ReviewedGuess[], spelling: Spelling, say: Say): Line[] {
  const titles = [
    m.guessTitle,
    m.wordsTitle,
    m.bestTitle,
    m.skillTitle,
    m.luckTitle,
    m.chanceTitle,
  ];
  const rows = review.map(({ guess, candidates, bestLetter, skill, luck, before, after }) => [
    guess.kind === 'letter'
      ? labelOf(guess.letter, spelling)
      : guess.kind === 'answer'
        ? guess.text
        : `:${guess.action}`,
    String(candidates),
    labelOf(bestLetter, spelling),
    drawChange(skill),
    drawChange(luck),
    [
      styled('cyan', '█'.repeat(Math.round(after * BAR_WIDTH)).padEnd(BAR_WIDTH, '░')),
      ` ${say(m.chanceChange({ before: percentOf(before), after: percentOf(after) }))}`,
    ],
  ]);
  return table([titles.map((title) => styled('bold', say(title))), ...rows]);
}

function drawChange(change: number): Line {
  const points = Math.round(change * 100);
  if (points === 0) return styled('dim', '0');
  return points > 0 ? styled('green', `+${points}`) : styled('red', String(points));
}
