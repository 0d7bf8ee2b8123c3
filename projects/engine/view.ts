import type { Face } from './action';
import type { Mark, MarkedTile } from './board';
import { deadlineOf } from './clock';
import { languageOfDayRound } from './day';
import { describeRound, describeTurn, NO_DESCRIPTION } from './describe-round';
import type { GameContext } from './machine';
import { playersOf, sumOf, type Match, type RoundResult, type Totals } from './match';
import { turnMessages } from './messages';
import { sideOf, type PreparedList } from './prepared-list';
import type { Refusal } from './refusal';
import { refusalOf } from './refuse';
import type { Round, State } from './round';
import { viewRound, type RoundView } from './round-view';
import { inEnglish, type Message, type Text } from './text';
import type { Variant } from './variant';

/** All that a front end shows: the round without its secret, the variant's texts and the match. */
export interface View extends RoundView {
  /** Among rivals, that of the player in turn. Together, the team's. */
  score: number;
  /** `score` is this round's, and `total` that of all finished rounds. */
  players: readonly {
    name: string;
    points: number;
    score: number;
    total: number;
    hasTurn: boolean;
  }[];
  /** From the variant's `board`. */
  rows: readonly (readonly MarkedTile[])[];
  keyMarks: Readonly<Record<string, Mark>>;
  isGrid: boolean;
  /** Whether only whole answers are taken. The keys, if there are any, write into the answer. */
  wholeOnly: boolean;
  /** Whether the word has no other clue, so that it is spoken, or else shown and then covered. */
  showsWord: boolean;
  /** When the front end must send `timeout`, in milliseconds since 1970. Null with no clock running. */
  deadline: number | null;
  actions: readonly ActionView[];
  /** What Enter, or an empty line, plays while the round goes on. */
  enterAction: ActionView | null;
  /** False while a hint that is given on request has not been asked for. */
  isHintShown: boolean;
  /** Whether this is the variant's one round of a day. */
  isOfDay: boolean;
  refusal: Refusal | null;
  /** A hook that failed to describe the round. The move stands all the same. */
  fault: Message | null;
  texts: ViewTexts;
  match: MatchView;
}

/** The view's sentences, to be worded in the player's language. */
export interface ViewTexts {
  /** The refusal, or else what the last move did. */
  message: Text;
  status: readonly Text[];
  /** Empty until the round is over. */
  ending: readonly Text[];
  /** One for each line. */
  share: readonly Text[] | null;
}

export interface MatchView {
  totals: Totals;
  /** Empty in a game for one. */
  players: readonly (Totals & { name: string; hasTurn: boolean })[];
  assisted: boolean;
  hintOnRequest: boolean;
  /** How many entries of the list do not suit the variant. */
  leftOut: number;
  /** Whether the players have gone on past the last word of a run. */
  isOver: boolean;
  /** Only in a match that plays each word once. */
  run: { length: number; finished: readonly RoundResult[] } | null;
}

const NO_ROUND: Round = {
  id: '',
  day: '',
  options: {},
  spelling: { language: 'en', strictAccents: false },
  keys: [],
  word: '',
  hint: null,
  lives: 0,
  facts: {},
  secret: null,
  turns: [],
  revealed: false,
};

export function viewGame(
  state: State,
  { variant, round, refusal }: GameContext,
  match: Match,
  list: PreparedList,
): View {
  const seen = round
    ? withEntry(viewRound(round, state, variant.hiddenAs), round, list)
    : { ...viewRound(NO_ROUND, state), answer: null, written: null };
  const { scores, described, board, showsWord, fault, ...said } = round
    ? describeRound(seen, variant)
    : NO_DESCRIPTION;
  const played = state === 'revealed' ? '' : (described ?? describeTurn(seen, variant));
  const message = refusal ? refusal.text : withFault(played, fault);
  const playing = state === 'playing' ? round : null;
  const actions = viewActions(playing, variant);
  const isHintShown = !match.settings.hintOnRequest || !playing || Boolean(playing.hintAsked);

  return {
    // First, since Node 20 takes twice as long over a move if the view begins as a copy and then grows.
    score: round?.seats?.together ? scores.reduce((sum, own) => sum + own) : scores[seen.player]!,
    ...seen,
    players: seen.players.map((player, at) => ({
      ...player,
      score: scores[at]!,
      total: match.totals[at]?.score ?? 0,
      hasTurn: at === seen.player,
    })),
    example: isHintShown || seen.hint === null ? seen.example : null,
    rows: board.rows,
    keyMarks: board.keys,
    isGrid: board.isGrid,
    showsWord,
    wholeOnly: variant.wholeAnswers === 'only' || round?.keys.length === 0,
    deadline: playing && deadlineOf(playing, match.settings),
    actions,
    enterAction: enterActionOf(actions),
    isHintShown,
    isOfDay: languageOfDayRound(seen.id) !== null,
    refusal,
    fault,
    texts: { ...said, message },
    match: viewMatch(match, list, round?.seats ? seen.player : match.turn),
  };
}

/** A variant that answers guesses itself may end on another entry than it dealt. */
function withEntry(seen: RoundView, round: Round, list: PreparedList): RoundView {
  if (seen.answer === null || seen.answer === round.word) return seen;
  const card = sideOf(list, seen.isReversed).cards.find(({ entry }) => entry.word === seen.answer);
  return card ? { ...seen, written: card.written } : seen;
}

/** Whether the ending gives the answer, which Classic's does not. */
export function namesAnswer({ answer, written, texts }: View): boolean {
  const names = (line: string) => line.includes(answer!) || line.includes(written!);
  return answer !== null && texts.ending.map(inEnglish).some(names);
}

function withFault(played: Text, fault: Message | null): Text {
  if (!fault) return played;
  return played ? turnMessages.withFault({ played, fault }) : fault;
}

function viewMatch(
  match: Match,
  { wordCount: length, leftOut }: PreparedList,
  turn: number,
): MatchView {
  const { settings, totals, assisted, finished, over = false } = match;
  return {
    totals: sumOf(totals),
    players: playersOf(match).map((name, player) => ({
      ...totals[player]!,
      name,
      hasTurn: player === turn,
    })),
    assisted,
    hintOnRequest: settings.hintOnRequest ?? false,
    leftOut,
    isOver: over,
    run: settings.eachWordOnce ? { length, finished } : null,
  };
}

export function resultOf(
  view: View,
  { variant, round }: GameContext,
  finishedAt: Date,
): RoundResult {
  const { id, day, mistakes, lives, score, players } = view;
  const won = view.state === 'won';
  return {
    id,
    variant: variant.id,
    day,
    finishedAt: finishedAt.getTime(),
    answer: round!.listedAs ?? view.written!,
    won,
    mistakes,
    lives,
    score,
    assisted: view.match.assisted,
    ...(players.length > 0 && { scores: players.map((player) => player.score) }),
    ...(players.length > 0 && won && { solver: view.player }),
  };
}

export interface ActionView {
  id: string;
  label: string;
  enterPrompt: string | null;
  available: boolean;
  /** Why it is not available, while the round goes on. */
  reason?: Text;
  cost?: number;
  faces?: readonly Face[];
}

/** `round` is null unless it is being played. */
function viewActions(round: Round | null, variant: Variant): ActionView[] {
  return (variant.actions ?? []).map(({ id, label, enterPrompt = null, cost, faces }) => {
    const refusal = round && refusalOf({ kind: 'action', action: id }, round, variant);
    return {
      id,
      label,
      enterPrompt,
      available: round !== null && refusal === null,
      ...(refusal && { reason: refusal.text }),
      ...(cost !== undefined && { cost }),
      ...(faces && { faces }),
    };
  });
}

/** The first that is still available, or else another, which will say why it is not. */
function enterActionOf(actions: readonly ActionView[]): ActionView | null {
  const offered = actions.filter(({ enterPrompt }) => enterPrompt);
  return offered.find(({ available }) => available) ?? offered[0] ?? null;
}
