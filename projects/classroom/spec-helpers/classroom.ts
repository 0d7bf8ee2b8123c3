import { seededRandom } from 'guess-the-word/engine';
import { wordList } from 'guess-the-word/variants';
import { act, createWordSource, NEW_PACE, projectorView, pupilView, summarizeGo } from '../index';

export const ENTRIES = [
  { word: 'zebrafish', hint: 'striped swimmer' },
  { word: 'kumquat', hint: 'tiny citrus' },
  { word: 'juniper', hint: 'prickly shrub' },
];

export const listWith = (changes = {}) => ({
  name: 'Week 1',
  variant: 'word-list',
  lives: null,
  strictAccents: false,
  hintOnRequest: false,
  picture: 'gallows',
  language: 'en',
  entries: ENTRIES,
  ...changes,
});

/** A room with no server. A pupil's name serves as their token's hash. Homework takes one pupil. */
export class Classroom {
  context;
  room;
  marks = {};

  constructor({ variant = wordList, list = {}, seed = 1, seconds = null, ...game } = {}) {
    const now = 1_800_000_000_000;
    this.context = { source: { variant }, random: seededRandom(seed), now, upSince: 0, setBack: 0 };
    const work = { code: 'BCDFGH', mode: 'live', teams: 0, opensAt: null, closesAt: null, ...game };
    this.room = { revision: 0, work, pace: { ...NEW_PACE, seconds }, seats: [] };
    this.setList(list);
  }

  setList(changes) {
    const { variant } = this.context.source;
    const { name: title, entries, ...settings } = listWith({ variant: variant.id, ...changes });
    this.context.source = createWordSource({ variant, settings, entries }, this.context.random);
    this.setWork({ title, settings, edition: JSON.stringify(changes) });
  }

  setWork(changes) {
    this.room = { ...this.room, work: { ...this.room.work, ...changes } };
  }

  act(command) {
    const { room, problem, ...acted } = act(this.room, command, { ...this.context });
    for (const [at, { name, go, play }] of room.seats.entries()) {
      if (go.played > this.room.seats[at].go.played) this.marks[name].push(play.latest);
    }
    this.room = room;
    return { ...acted, code: problem?.code };
  }

  join(name) {
    const { seats, work } = this.room;
    const go = summarizeGo({ id: name, pupilId: null, attempt: 1, marks: [], left: 0 });
    const team = work.teams ? seats.length % work.teams : null;
    const seat = { go, name, team, isRemoved: false, tokenHashes: [name], claims: [], play: null };
    this.room = { ...this.room, seats: [...seats, seat] };
    this.marks[name] = [];
    return this.wait(0);
  }

  remove(name, isRemoved = true) {
    const seats = this.room.seats.map((one) => (one.name === name ? { ...one, isRemoved } : one));
    this.room = { ...this.room, seats };
    return this.wait(0);
  }

  seat = (name) => this.room.seats.find((seat) => seat.name === name);
  view = (name) => pupilView(this.room, name, this.context);
  projector = () => projectorView(this.room, this.context, []);
  answer = (name) => this.seat(name).play.board.word;

  teach(type, more = {}) {
    return this.act({ type: 'teach', command: { type, step: this.room.pace.step, ...more } });
  }

  wait(seconds) {
    this.context.now += seconds * 1000;
    return this.act({ type: 'wait' });
  }

  numbered(name, move) {
    const { moves = 0, word = 0 } = this.view(name) ?? {};
    return { type: 'move', tokenHash: name, number: moves + 1, word, move };
  }

  move = (name, move) => this.act(this.numbered(name, move));

  solve(name, mistakes = 0) {
    for (let n = 0; n < mistakes; n++) this.move(name, { kind: 'answer', text: `wrong ${n}` });
    return this.move(name, { kind: 'answer', text: this.answer(name) });
  }
}
