// The one place where a pupil's board loses what the class may not know yet.
import {
  viewRound,
  type MatchView,
  type Round,
  type Variant,
  type View,
} from 'guess-the-word/engine';
import { viewOf, type Host } from './games';
import { classroomMessages } from './messages';
import type { Room, Seat } from './room';

/** Stands for a hint that can be asked for. */
const UNASKED_HINT = '…';

/** `played` is the engine's view after this seat's own move. */
export function boardView(room: Room, seat: Seat, host: Host, played?: View): View | null {
  if (!seat.board || seat.isRemoved || room.phase === 'ended') return null;
  const { round, state, deadline } = seat.board;
  const whole = played?.state === state ? played : viewOf(room.list, round, host);
  const othersStillGuess = room.mode === 'live' && room.phase === 'word';
  const isMissed = state === 'lost' || state === 'revealed';
  const view = othersStillGuess && isMissed ? withoutAnswer(whole, round, host.variant) : whole;

  const isWordOver = state !== 'playing' && !othersStillGuess;
  const isHintShown = !room.list.hintOnRequest || Boolean(round.hintAsked) || isWordOver;
  const isTimed = state === 'playing' && deadline !== null && room.pausedAt === null;
  return {
    ...view,
    hint: isHintShown || view.hint === null ? view.hint : UNASKED_HINT,
    isHintShown,
    deadline: isTimed ? deadline + room.pausedFor : null,
    texts: { ...view.texts, share: null },
    match: matchView(room, seat, round),
  };
}

/**
 * Starts from the round as if it went on, and takes nothing that the variant has said or set since
 * it ended: its hooks are given the answer then.
 */
function withoutAnswer(whole: View, round: Round, { hiddenAs }: Variant): View {
  const open = viewRound(round, 'playing', hiddenAs);
  const earlier = viewRound({ ...round, turns: round.turns.slice(0, -1) }, 'playing');
  const refusal = whole.refusal?.code === 'round-over' ? whole.refusal : null;
  const message = refusal ? refusal.text : '';
  const ending = [classroomMessages.waitForAnswer];
  return {
    ...open,
    // A board that is `revealed` would show its slots as the answer.
    state: 'lost',
    facts: earlier.facts,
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

function matchView({ list, wordCount }: Room, { marks, isDone }: Seat, { day }: Round): MatchView {
  const finished = marks.map(({ word, mark, mistakes, lives, score, finishedAt }, place) => ({
    id: String(place),
    variant: list.variant,
    day,
    finishedAt,
    answer: word,
    won: mark !== null,
    mistakes,
    lives,
    score,
    assisted: false,
  }));
  return {
    totals: {
      rounds: finished.length,
      won: finished.filter(({ won }) => won).length,
      score: finished.reduce((sum, { score }) => sum + score, 0),
    },
    players: [],
    assisted: false,
    hintOnRequest: list.hintOnRequest,
    leftOut: list.entries.length - wordCount,
    isOver: isDone,
    run: { length: wordCount, finished },
  };
}
