// Rooms of 30 with a projector each, in which every pupil makes moves at a steady pace.
import { setTimeout as sleep } from 'node:timers/promises';
import { newToken, type ProjectorView, type PupilView } from 'guess-the-word/classroom';
import type { ClassLink } from 'guess-the-word/records';
import type { Socket } from 'socket.io-client';

const ROOM = 30;
const WORDS = `garden window pencil orange bridge castle monkey planet rabbit silver winter yellow
  basket candle dragon engine forest guitar hammer island jacket kitten ladder magnet needle
  oyster pirate rocket saddle tunnel valley walnut anchor button carpet desert eleven finger`;
const LETTERS = 'eartinolgdcsubmkphwyvfjqxz';

export const LIST: ClassLink = {
  name: 'Words',
  variant: 'word-list',
  lives: 15,
  strictAccents: false,
  hintOnRequest: false,
  picture: 'gallows',
  language: 'en',
  entries: WORDS.split(/\s+/).map((word) => ({ word, hint: 'An everyday word of six letters' })),
};

export class School {
  /** Of each move that was stored, the milliseconds until it was acknowledged. */
  readonly waits: number[] = [];
  readonly codes: string[] = [];
  failures = 0;
  private readonly pupils: (() => Promise<boolean>)[] = [];

  constructor(private readonly connect: (room: number) => Socket) {}

  async seat(count: number): Promise<void> {
    for (let seated = 0; seated < count; seated += ROOM) {
      const room = this.codes.length;
      const projector = this.connect(room);
      const { code, key } = await projector.emitWithAck('create', { mode: 'live', list: LIST });
      this.codes.push(code);
      const size = Math.min(ROOM, count - seated);
      await Promise.all(
        Array.from({ length: size }, (_, n) =>
          this.addPupil(this.connect(room), code, `Pupil ${n}`),
        ),
      );
      const goOn = ({ phase, step }: ProjectorView) =>
        phase !== 'word' &&
        projector.emit('teach', { code, key, command: { type: 'next', step } }, () => undefined);
      projector.on('projector', goOn);
      goOn((await projector.emitWithAck('project', { code, key })).view);
    }
  }

  async seatForEcho(count: number): Promise<void> {
    const move = { kind: 'letter', letter: 'e' };
    const request = { code: 'BCDFGH', token: newToken(), number: 1, word: 1, move };
    for (let n = 0; n < count; n++) {
      const socket = this.connect(0);
      this.pupils.push(() => socket.emitWithAck('move', request).then(() => true));
      await socket.emitWithAck('move', request);
    }
  }

  /** Someone who does something else at the same pace. */
  add(step: () => Promise<unknown>): void {
    this.pupils.push(() => step().then(() => true));
  }

  async play(seconds: number, secondsApart: number): Promise<void> {
    const start = performance.now();
    const playing = this.pupils.map(async (move, place) => {
      // The golden ratio spreads each room's pupils evenly over the time between moves.
      for (let at = ((place * 0.618034) % 1) * secondsApart; at < seconds; at += secondsApart) {
        await sleep(Math.max(start + at * 1000 - performance.now(), 0));
        const sent = performance.now();
        // A server that falls far behind loses connections, which is a result too.
        const isKept = await move().catch(() => void this.failures++);
        if (isKept) this.waits.push(performance.now() - sent);
      }
    });
    await Promise.all(playing);
  }

  async addPupil(socket: Socket, code: string, name: string): Promise<void> {
    const token = newToken();
    let view: PupilView = (await socket.emitWithAck('join', { code, token, name })).view;
    socket.on('pupil', (pushed) => (view = pushed));
    this.pupils.push(async () => {
      const { board, moves, word } = view;
      if (!board || (board.state !== 'playing' && view.mode === 'live')) return false;
      const letter = LETTERS[board.turns.length];
      const move = board.state === 'playing' ? { kind: 'letter', letter } : { kind: 'next' };
      const reply = await socket.emitWithAck('move', {
        code,
        token,
        number: moves + 1,
        word,
        move,
      });
      if (reply.receipt !== 'kept') this.failures++;
      if (reply.view?.revision > view.revision) view = reply.view;
      return reply.receipt === 'kept';
    });
  }
}
