import { languageOfDayRound } from './day';
import type { GameContext } from './machine';
import { sumOf, type Match, type RoundResult, type Totals } from './match';
import { turnMessages } from './messages';
import { refusalText, type Refusal } from './refusal';
import type { Round, State } from './round';
import { viewRound, type RoundView } from './round-view';
import { describeTurn } from './sentences';
import { inEnglish, type Message, type Text } from './text';
import type { Variant } from './variant';
import { SAYS_NOTHING, variantSays } from './variant-says';

/** All that a front end shows: the round without its secret, the variant's texts and the match. */
export interface View extends RoundView {
  score: number;
  status: readonly string[];
  /** Empty until the round is over. */
  ending: readonly string[];
  share: string | null;
  actions: readonly ActionView[];
  /** What Enter, or an empty line, plays while the round goes on. */
  enterAction: ActionView | null;
  /** False while a hint that is given on request has not been asked for. */
  isHintShown: boolean;
  /** Whether this is the variant's one round of a day. */
  isOfDay: boolean;
  refusal: Refusal | null;
  /** A hook that failed to describe the round. The move stands all the same. */
  fault: string | null;
  /** The refusal in words, or else what the last move did. */
  message: string;
  texts: ViewTexts;
  match: MatchView;
}

/** The view's English strings as data, for any language. */
export interface ViewTexts {
  message: Text;
  status: readonly Text[];
  ending: readonly Text[];
  /** One for each line. */
  share: readonly Text[] | null;
}

export interface ActionView {
  id: string;
  label: string;
  enterPrompt: string | null;
  available: boolean;
}

export interface MatchView {
  totals: Totals;
  /** Empty in a game for one. */
  players: readonly (Totals & { name: string; hasTurn: boolean })[];
  assisted: boolean;
  hintOnRequest: boolean;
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
  wordCount: number,
): View {
  const seen = round
    ? viewRound(round, state, variant.hiddenAs)
    : { ...viewRound(NO_ROUND, state), answer: null };
  const { score, fault, ...said } = round ? variantSays(seen, variant) : SAYS_NOTHING;
  const played = state === 'revealed' ? '' : describeTurn(seen, variant);
  const message = refusal ? refusalText(refusal) : withFault(played, fault);
  const actions = viewActions(seen, variant);

  return {
    ...seen,
    score,
    status: said.status.map(inEnglish),
    ending: said.ending.map(inEnglish),
    share: said.share && said.share.map(inEnglish).join('\n'),
    actions,
    enterAction: enterActionOf(actions),
    isHintShown: !match.settings.hintOnRequest || state !== 'playing' || Boolean(round?.hintAsked),
    isOfDay: languageOfDayRound(seen.id) !== null,
    refusal,
    fault: fault && inEnglish(fault),
    message: inEnglish(message),
    texts: { ...said, message },
    match: viewMatch(match, wordCount),
  };
}

function withFault(played: Text, fault: Message | null): Text {
  if (!fault) return played;
  return played ? turnMessages.withFault({ played, fault }) : fault;
}

/** The first that is still available, or else a used one, which will say that it was used. */
function enterActionOf(actions: readonly ActionView[]): ActionView | null {
  const offered = actions.filter(({ enterPrompt }) => enterPrompt);
  return offered.find(({ available }) => available) ?? offered[0] ?? null;
}

function viewActions({ state, turns }: RoundView, { actions = [] }: Variant): ActionView[] {
  return actions.map(({ id, label, enterPrompt = null }) => ({
    id,
    label,
    enterPrompt,
    available:
      state === 'playing' &&
      !turns.some(({ guess }) => guess.kind === 'action' && guess.action === id),
  }));
}

function viewMatch(
  { settings, totals, turn, assisted, finished, over = false }: Match,
  length: number,
): MatchView {
  return {
    totals: sumOf(totals),
    players: (settings.players ?? []).map((name, player) => ({
      ...totals[player]!,
      name,
      hasTurn: player === turn,
    })),
    assisted,
    hintOnRequest: settings.hintOnRequest ?? false,
    isOver: over,
    run: settings.eachWordOnce ? { length, finished } : null,
  };
}
