// The one place where a pupil's board loses what the class may not know yet.
import {
  boardOf,
  isSameAnswer,
  viewRound,
  type MatchView,
  type Round,
  type Variant,
  type View,
} from 'guess-the-word/engine';
import { classroomMessages } from '../messages';
import { viewOfRound } from './rounds';
import { isLive, type PlayContext, type Room, type Seat } from './state';

/** Stands for a hint that can be asked for. */
const UNASKED_HINT = '…';

/** `played` is the engine's view after this seat's own move. */
export function boardView(
  room: Room,
  seat: Seat,
  context: PlayContext,
  played?: View,
): View | null {
  const { phase, pausedAt, pausedFor } = room.pace;
  const { source } = context;
  if (!seat.play?.board || phase === 'ended') return null;
  const { round, state, deadline } = seat.play.board;
  const whole = played?.state === state ? played : viewOfRound(source, round, context);
  const othersStillGuess = isLive(room) && phase === 'word';
  const isMissed = state === 'lost' || state === 'revealed';
  const view = othersStillGuess && isMissed ? withoutAnswer(whole, round, source.variant) : whole;

  const isWordOver = state !== 'playing' && !othersStillGuess;
  const isHintShown = !source.settings.hintOnRequest || Boolean(round.hintAsked) || isWordOver;
  const isWithheld = !isHintShown && view.hint !== null;
  const isTimed = state === 'playing' && deadline !== null && pausedAt === null;
  return {
    ...view,
    hint: isWithheld ? UNASKED_HINT : view.hint,
    example: isWithheld ? null : view.example,
    isHintShown,
    deadline: isTimed ? deadline + pausedFor : null,
    texts: { ...view.texts, share: null },
    match: matchView(seat, context),
  };
}

/**
 * Starts from the round as if it went on, and takes nothing that the variant has said or set since
 * it ended: its hooks are given the answer then.
 */
function withoutAnswer(whole: View, round: Round, variant: Variant): View {
  const open = viewRound(round, 'playing', variant.hiddenAs);
  const board = boardOf(open, variant);
  const earlier = viewRound({ ...round, turns: round.turns.slice(0, -1) }, 'playing');
  const refusal = whole.refusal?.code === 'round-over' ? whole.refusal : null;
  const message = refusal ? refusal.text : '';
  const ending = [classroomMessages.waitForAnswer];
  return {
    ...open,
    // A board that is `revealed` would show its slots as the answer.
    state: 'lost',
    facts: earlier.facts,
    ...board,
    rows: board.rows.filter(
      (row) => !isSameAnswer(row.map(({ text }) => text).join(''), whole.answer!, open.spelling),
    ),
    score: whole.score,
    players: [],
    wholeOnly: whole.wholeOnly,
    showsWord: false,
    deadline: null,
    actions: whole.actions,
    enterAction: whole.enterAction,
    isHintShown: false,
    isOfDay: false,
    refusal,
    fault: null,
    texts: { message, status: [], ending, share: null },
    match: whole.match,
  };
}

function matchView({ go, play }: Seat, { source }: PlayContext): MatchView {
  return {
    totals: { rounds: go.played, won: go.right, score: play!.score },
    players: [],
    assisted: false,
    hintOnRequest: source.settings.hintOnRequest,
    leftOut: source.entries.length - source.playable.size,
    isOver: play!.isDone,
    run: null,
  };
}
