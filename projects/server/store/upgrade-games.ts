// Before classes, a game was a row of rules and a log of events. This replays each log once, and
// stores the game as work of no class that keeps its code, its key, its seats and their tokens.
import {
  assignmentOfLink,
  DAY,
  emptyClass,
  NEW_PACE,
  NEW_PLAY,
  newAssignment,
  newId,
  senderNamed,
  wrongAnswersIn,
  type Board,
  type Finish,
  type Mode,
  type Pace,
  type Play,
} from 'guess-the-word/classroom';
import type { Round, Turn } from 'guess-the-word/engine';
import { fingerprintOf, type ClassLink } from 'guess-the-word/records';
import type { Kysely } from 'kysely';
import type { Sql, Tables } from './database';
import { assignmentColumns, classDetails, goRow } from './rows';

interface OldTables {
  games: { id: string; expires_at: number; founding: string };
  changes: { game: string; revision: number; change: string };
}

interface OldRules {
  code: string;
  keyHash: string;
  mode: Mode;
  list: ClassLink;
  wordCount: number;
  teams: number;
  seconds: number | null;
  closesAt: number | null;
}

interface OldGame
  extends OldRules, Pick<Pace, 'phase' | 'step' | 'word' | 'pausedAt' | 'pausedFor'> {
  isLocked: boolean;
  endedAt: number | null;
  deck: string[];
  seats: Map<string, OldSeat>;
}

interface OldSeat extends Pick<Play, 'moves' | 'lastMove' | 'at' | 'board' | 'isDone'> {
  id: string;
  name: string;
  team: number | null;
  tokenHash: string;
  claim: { tokenHash: string; check: string } | null;
  isRemoved: boolean;
  changedAt: number;
  playedAt: number;
  deck: string[];
  marks: Finish[];
}

type OldEvent =
  | { type: 'set'; to: Partial<OldGame> }
  | { type: 'paused' | 'resumed' | 'ended' | 'reopened' }
  | { type: 'opened'; board: Board }
  | { type: 'closed'; counts: 'all' | 'finished' }
  | ({ type: 'joined' } & Pick<OldSeat, 'id' | 'name' | 'team' | 'tokenHash'>)
  | OldSeatEvent;

type OldSeatEvent = { seat: string } & (
  | { type: 'changed'; to: Partial<OldSeat> }
  | { type: 'claimed'; claim: OldSeat['claim'] }
  | { type: 'numbered'; move: string }
  | { type: 'dealt'; board: Board }
  | { type: 'done' }
  | { type: 'played'; turn?: Turn; flags: Partial<Round>; to: Partial<Board> }
);

const OLD_KEEP_DAYS = 30;
const CHANGES_A_PAGE = 2000;

export async function upgradeGames(kysely: Kysely<unknown>): Promise<void> {
  const old = kysely as Kysely<OldTables>;
  for (const { id } of await old.selectFrom('games').select('id').execute()) {
    const row = await old.selectFrom('games').selectAll().where('id', '=', id).execute();
    const { at: createdAt, rules }: { at: number; rules: OldRules } = JSON.parse(row[0]!.founding);
    const phase = rules.mode === 'live' ? 'lobby' : 'word';
    const fresh = { isLocked: false, deck: [], seats: new Map() };
    const game: OldGame = { ...NEW_PACE, ...rules, ...fresh, phase };
    let usedAt = Math.max(createdAt, row[0]!.expires_at - OLD_KEEP_DAYS * DAY);
    for (let done = 0; ; done += CHANGES_A_PAGE) {
      const page = old.selectFrom('changes').select('change').where('game', '=', id);
      const changes = await page
        .where('revision', '>', done)
        .orderBy('revision')
        .limit(CHANGES_A_PAGE)
        .execute();
      for (const { change } of changes) {
        const { at, events }: { at: number; events: OldEvent[] } = JSON.parse(change);
        for (const event of events) replay(game, event, at);
        usedAt = Math.max(usedAt, at);
      }
      if (changes.length < CHANGES_A_PAGE) break;
    }
    await storeGame(kysely as Sql, game, createdAt, usedAt);
  }
}

function replay(game: OldGame, event: OldEvent, at: number): void {
  const playTime = (game.pausedAt ?? at) - game.pausedFor;
  const set = (change: Partial<OldGame>) => void Object.assign(game, change);
  const step = game.step + 1;
  switch (event.type) {
    case 'set':
      return set(event.to);
    case 'paused':
      return set({ pausedAt: at });
    case 'resumed':
      return set({ pausedAt: null, pausedFor: at - playTime });
    case 'ended':
      return set({ phase: 'ended', step, endedAt: at });
    case 'reopened':
      return set({ phase: 'word', step, endedAt: null });
    case 'opened':
      for (const seat of game.seats.values()) seat.board = event.board;
      game.deck.push(event.board.word);
      return set({ phase: 'word', step, word: { board: event.board, seconds: game.seconds } });
    case 'closed':
      for (const seat of game.seats.values()) closeWord(seat, event.counts, at);
      return set({ phase: 'answer', step });
    case 'joined': {
      const board =
        game.phase === 'word' && game.word ? lateBoard(game.word.board, playTime) : null;
      const times = { at: playTime, changedAt: at, playedAt: at };
      const nothing = { claim: null, isRemoved: false, deck: [], marks: [] };
      return void game.seats.set(event.id, { ...NEW_PLAY, ...nothing, ...times, ...event, board });
    }
    default: {
      const seat = game.seats.get(event.seat)!;
      if (event.type === 'played' || event.type === 'dealt') seat.at = playTime;
      replaySeat(seat, event, game.mode, at);
    }
  }
}

function replaySeat(seat: OldSeat, event: OldSeatEvent, mode: Mode, at: number): void {
  const set = (change: Partial<OldSeat>) => void Object.assign(seat, change);
  switch (event.type) {
    case 'changed':
      return set({ ...event.to, changedAt: at });
    case 'claimed':
      return set({ claim: event.claim });
    case 'numbered':
      return set({ moves: seat.moves + 1, lastMove: event.move });
    case 'dealt':
      seat.deck.push(event.board.word);
      return set({ board: event.board });
    case 'done':
      return set({ isDone: true });
    case 'played': {
      const { turn, flags, to } = event;
      const { round, finish } = seat.board!;
      const turns = turn ? [...round.turns, turn] : round.turns;
      set({ board: { ...seat.board!, ...to, round: { ...round, ...flags, turns } } });
      if (mode === 'live' || finish || !to.finish) return;
      seat.marks.push(to.finish);
      return set({ playedAt: at });
    }
  }
}

function closeWord(seat: OldSeat, counts: 'all' | 'finished', at: number): void {
  if (!seat.board) return;
  const { word, round, state, finish } = seat.board;
  const shown = { ...round, revealed: true, ...(state === 'playing' && { timedOut: true }) };
  if (state !== 'won') seat.board = { ...seat.board, round: shown, state: 'revealed' };
  if (!finish && (counts === 'finished' || seat.isRemoved)) return;
  seat.marks.push(
    finish ?? { word, mark: null, wrote: wrongAnswersIn(round), points: 0, score: 0 },
  );
  seat.playedAt = at;
}

function lateBoard(board: Board, playTime: number): Board {
  const { round, deadline, since } = board;
  if (!round.clock || deadline === null) return board;
  const clock = { ...round.clock, since: round.clock.since + playTime - since };
  return { ...board, round: { ...round, clock }, deadline: deadline + playTime - since };
}

async function storeGame(sql: Sql, game: OldGame, createdAt: number, usedAt: number) {
  const insert = <Name extends keyof Tables>(name: Name, row: Tables[Name]) =>
    sql
      .insertInto(name)
      .values(row as never)
      .execute();
  const { code, mode, seconds, teams, phase, step, word, pausedAt, pausedFor, endedAt } = game;
  const isLive = mode === 'live';
  const noClass = { ...emptyClass(newId(), createdAt), isNoClass: true };
  const closesAt = endedAt === null ? game.closesAt : Math.min(endedAt, game.closesAt ?? endedAt);
  const id = `game-${code.toLowerCase()}`;
  const details = { ...assignmentOfLink(game.list, createdAt), id, mode, seconds, teams, closesAt };
  const assignment = newAssignment(details, noClass, createdAt);

  const kept = { deleted_at: null, used_at: usedAt, expired_at: null };
  await insert('classes', {
    id: noClass.id,
    is_no_class: 1,
    ...kept,
    details: classDetails(noClass),
  });
  await insert('assignments', {
    code,
    class_id: noClass.id,
    id,
    key_hash: game.keyHash,
    takes_guests: 1,
    is_locked: Number(game.isLocked),
    ...kept,
    ...assignmentColumns(assignment),
  });

  function addRoom(roomId: string, deck: string[]) {
    const clocks = { seconds, pausedAt, pausedFor, endedAt: isLive ? endedAt : null };
    const toCome = game.wordCount - deck.length;
    const pace: Pace = { phase, step, deck, toCome, word, ...clocks, dealtFrom: null };
    return insert('rooms', { id: roomId, code, revision: 0, pace: JSON.stringify(pace) });
  }
  if (isLive) await addRoom(code, game.deck);

  for (const [place, seat] of [...game.seats.values()].entries()) {
    // The id under which a teacher's browser may hold a copy of these marks.
    const seatId = fingerprintOf(`${code} ${seat.id}`);
    const marks = seat.marks.map(({ word, mark, wrote }) => ({ word, mark, wrote }));
    const toPlay =
      game.wordCount - (isLive ? game.deck.length - Number(phase === 'word') : marks.length);
    const left = isLive && phase === 'ended' ? 0 : toPlay;
    await insert(
      'goes',
      goRow(code, {
        id: seatId,
        classId: noClass.id,
        assignmentId: id,
        pupilId: null,
        sender: senderNamed(seat.name),
        attempt: 1,
        marks,
        left,
        isFinished: left === 0,
        playedAt: seat.playedAt,
        deletedAt: seat.isRemoved ? seat.changedAt : null,
      }),
    );

    const roomId = isLive ? code : newId();
    if (!isLive) await addRoom(roomId, seat.deck);
    const { moves, lastMove, at, board, isDone, team, tokenHash, claim } = seat;
    const sum = (field: 'points' | 'score') => seat.marks.reduce((all, one) => all + one[field], 0);
    const earned = { latest: marks.at(-1) ?? null, points: sum('points'), score: sum('score') };
    const play = JSON.stringify({ moves, lastMove, at, board, isDone, ...earned } satisfies Play);
    await insert('seats', { code, id: seatId, room_id: roomId, place, team, revision: 0, play });
    await insert('seat_tokens', { code, hash: tokenHash, seat_id: seatId, claim: null });
    if (!claim) continue;
    await insert('seat_tokens', {
      code,
      hash: claim.tokenHash,
      seat_id: seatId,
      claim: claim.check,
    });
  }
}
