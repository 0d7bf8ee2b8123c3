import type { Rating, WordRating } from 'guess-the-word/solver';
import type { CoachFlags } from '../command-line/flags';
import { messages as usage } from '../command-line/messages';
import { table } from '../terminal/layout';
import { styled, type Line } from '../terminal/line';
import { Progress } from '../terminal/progress';
import type { Terminal } from '../terminal/terminal';
import { coachOfFlags } from './coach';
import { messages as m } from './messages';

interface RateFlags extends CoachFlags {
  list?: boolean;
  unseen?: string;
}

export async function rate(flags: RateFlags, terminal: Terminal): Promise<void> {
  const { lives, exact, list, json } = flags;
  const unseen = await unseenWords(flags, terminal);
  const { coach } = await coachOfFlags(flags, terminal);
  const progress = new Progress(m.playingWords, terminal);
  const onProgress = (done: number, total: number) => progress.update(done / total);
  const rating = coach.rate({ lives, exact, unseen, onProgress, onBusy: progress.tick });
  progress.end();

  const { ratings, ...summary } = rating;
  const hardestFirst = list ? ratings.toSorted((a, b) => b.difficulty - a.difficulty) : undefined;
  if (json) return terminal.out.printJson({ ...summary, ratings: hardestFirst });
  terminal.out.printAll([
    ...(hardestFirst ? drawRatings(hardestFirst, terminal) : []),
    ...summarise(rating, lives, terminal),
    ...(unseen ? [] : [terminal.say(rating.proven ? m.bestPlay : m.unprovenPlay)]),
  ]);
}

async function unseenWords(flags: RateFlags, terminal: Terminal): Promise<string[] | undefined> {
  if (flags.unseen === undefined) return undefined;
  if (flags.exact) terminal.warn(usage.noEffectWith({ flag: '--exact', other: '--unseen' }));
  const { readList } = await import('../lists/own-words');
  const { entries } = await readList(flags.unseen, flags, terminal);
  return entries.map(({ word }) => word);
}

function drawRatings(ratings: WordRating[], { say, language }: Terminal): Line[] {
  const decimal = decimalIn(language);
  const titles = [m.wordTitle, m.difficultyTitle, m.missesTitle].map((title) =>
    styled('bold', say(title)),
  );
  const rows = ratings.map(({ word, difficulty, misses, won }) => [
    word,
    decimal(difficulty),
    won ? String(misses) : styled('red', say(m.missesAndLost({ misses }))),
  ]);
  return [...table([titles, ...rows]), ''];
}

function summarise({ words, won, meanMisses }: Rating, lives: number, terminal: Terminal): Line[] {
  const decimal = decimalIn(terminal.language);
  return [
    m.wins({ lives, won, words, percent: decimal((100 * won) / words) }),
    m.meanMisses({ misses: decimal(meanMisses) }),
  ].map(terminal.say);
}

const decimalIn = (language: string) =>
  new Intl.NumberFormat(language, { minimumFractionDigits: 2, maximumFractionDigits: 2 }).format;
