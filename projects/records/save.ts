import {
  PLAY_DIRECTIONS,
  type Json,
  type Round,
  type SavedGame,
  type Totals,
} from 'guess-the-word/engine';
import * as v from 'valibot';
import { count, day, hint, language, lives, mediaId, options, score, word } from './fields';
import { canonical, defineStoredFormat, isDecidedThere, keepLater, type Importing } from './format';
import { result } from './result';

export interface Save {
  /** Milliseconds since 1970. Of two saves of one game, the later one counts. */
  savedAt: number;
  /** The player's own list, or null for the variant's words. */
  listId: string | null;
  /** Where the current round's word came from, which a later choice does not change. */
  dealtFrom?: { listId: string | null; language: string };
  game: SavedGame;
}

const texts = v.array(v.string());
// Only its variant knows the shape of a secret or a fact.
const json = v.custom<Json>((value) => value !== undefined);

const facts = v.record(v.string(), json);
const clock = v.object({ since: v.number(), seconds: v.number() });

const turn = v.object({
  guess: v.variant('kind', [
    v.object({ kind: v.literal('letter'), letter: v.string() }),
    v.object({ kind: v.literal('answer'), text: v.string() }),
    v.object({ kind: v.literal('action'), action: v.string() }),
  ]),
  outcome: v.object({
    keys: texts,
    filled: v.array(count),
    livesLost: count,
    response: v.optional(v.object({ answer: word, secret: json })),
    chance: v.optional(v.union([v.string(), v.number()])),
    points: v.optional(score),
    livesGained: v.optional(count),
    facts: v.optional(facts),
    secret: v.optional(json),
    passedTurn: v.optional(v.boolean()),
    clock: v.optional(clock),
  }),
});

export const round = v.object({
  id: v.string(),
  day,
  options,
  spelling: v.object({ language, strictAccents: v.boolean() }),
  keys: texts,
  word,
  hint,
  picture: v.optional(v.string()),
  written: v.optional(v.string()),
  listedAs: v.optional(v.string()),
  alsoRight: v.optional(texts),
  listWords: v.optional(texts),
  example: v.optional(v.string()),
  sound: v.optional(mediaId),
  photo: v.optional(mediaId),
  hintLanguage: v.optional(language),
  capitalsCount: v.optional(v.boolean()),
  lives,
  facts,
  secret: json,
  turns: v.array(turn),
  revealed: v.boolean(),
  hintAsked: v.optional(v.boolean()),
  byLetter: v.optional(v.boolean()),
  seats: v.optional(
    v.pipe(
      v.object({ names: texts, first: count, together: v.boolean() }),
      v.check(({ names, first }) => first < names.length),
    ),
  ),
  clock: v.optional(clock),
  timedOut: v.optional(v.boolean()),
});

const match = v.object({
  options,
  settings: v.object({
    lives: v.optional(lives),
    language: v.optional(language),
    strictAccents: v.optional(v.boolean()),
    capitalsCount: v.optional(v.boolean()),
    direction: v.optional(v.picklist(PLAY_DIRECTIONS)),
    hintOnRequest: v.optional(v.boolean()),
    eachWordOnce: v.optional(v.boolean()),
    players: v.optional(texts),
    timeScale: v.optional(v.pipe(v.number(), v.finite(), v.minValue(0))),
  }),
  deck: texts,
  turn: count,
  assisted: v.boolean(),
  totals: v.array(v.object({ rounds: count, won: count, score })),
  finished: v.array(result),
  over: v.optional(v.boolean()),
  named: v.optional(texts),
});

/** A game that can go on later: its round, its place in the word cycle and its totals. */
export const saveFormat = defineStoredFormat<Save>({
  name: 'save',
  schema: v.object({
    savedAt: v.number(),
    listId: v.nullable(v.string()),
    dealtFrom: v.optional(v.object({ listId: v.nullable(v.string()), language })),
    game: v.object({ match, round: v.nullable(round) }),
  }),
  // Versions 2 and 3 only add fields, which an older reader would drop.
  migrations: [(first) => first, (second) => second],
  merge: mergeSaves,
  loses: losesPlay,
});

/** One side's round and options. For one player, with the totals of both sides. */
function mergeSaves(ours: Save, theirs: Save, importing: Importing): Save {
  const kept = furtherOf(ours, theirs, importing);
  if (!isOpenEnded(ours) || !isOpenEnded(theirs)) return kept;
  const match = { ...kept.game.match, totals: [totalsOf(ours, theirs, importing)] };
  return { ...kept, game: { ...kept.game, match } };
}

function losesPlay(side: Save, merged: Save): boolean {
  const [{ round, match }, kept] = [side.game, merged.game];
  const results = new Set(kept.match.finished.map(({ id }) => id));
  return (
    (!!round?.turns.length && !goesOnFrom(round, kept.round)) ||
    match.finished.some(({ id }) => !results.has(id)) ||
    match.totals.some(({ score }, player) => score > (kept.match.totals[player]?.score ?? 0))
  );
}

function furtherOf(ours: Save, theirs: Save, importing: Importing): Save {
  const [here, there] = [ours.game.round, theirs.game.round];
  // Such as the day's round, played on both devices. The board must show the result that counts.
  if (here && here.id === there?.id && playOf(here) !== playOf(there)) {
    const wentOnThere = !here.revealed && !here.timedOut && goesOnFrom(here, there);
    return isDecidedThere(here.id, importing) || wentOnThere ? theirs : ours;
  }
  return (
    greater(ours, theirs, ({ game }) => game.match.finished.length) ??
    // Opening a game on a new device saves it, and that must not push out one that was played.
    greater(ours, theirs, wasPlayed) ??
    keepLater(ours, theirs)
  );
}

/**
 * Adding the two would count twice what both have from an earlier import. So ours grows only by
 * those of their rounds whose results are new here.
 */
function totalsOf(ours: Save, theirs: Save, { name, results }: Importing): Totals {
  const [here, there] = [ours.game.match.totals[0]!, theirs.game.match.totals[0]!];
  if (there.rounds === 0) return here;
  if (here.rounds === 0) return there;
  const grown = results
    .filter(({ result }) => result.variant === name)
    .sort((one, other) => one.result.finishedAt - other.result.finishedAt)
    .slice(-there.rounds)
    .filter(({ isNew, replaces }) => isNew || replaces)
    .reduce(
      ({ rounds, won, score }, { result, replaces }) => ({
        rounds: rounds + Number(!replaces),
        won: Math.max(0, won + Number(result.won) - Number(replaces?.won ?? 0)),
        score: score + result.score - (replaces?.score ?? 0),
      }),
      here,
    );
  return there.rounds > grown.rounds ? there : grown;
}

function playOf({ turns, revealed, timedOut = false }: Round): string {
  return canonical([turns, revealed, timedOut]);
}

function goesOnFrom({ id, turns }: Round, other: Round | null): boolean {
  return other?.id === id && canonical(other.turns.slice(0, turns.length)) === canonical(turns);
}

function isOpenEnded({ game: { match } }: Save): boolean {
  return match.totals.length === 1 && !match.settings.eachWordOnce;
}

function wasPlayed({ game: { round, match } }: Save): boolean {
  return Boolean(round?.turns.length) || match.totals.some(({ rounds }) => rounds > 0);
}

function greater<Value>(one: Value, other: Value, measure: (value: Value) => number | boolean) {
  if (measure(one) === measure(other)) return undefined;
  return measure(one) > measure(other) ? one : other;
}
