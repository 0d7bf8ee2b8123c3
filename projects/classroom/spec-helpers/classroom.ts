import { seededRandom } from 'guess-the-word/engine';
import { wordList } from 'guess-the-word/variants';
import { act, found, foundRoom, projectorView, pupilView, teacherView } from '../index';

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

/** A room with no server. A pupil's name serves as the hash of their token. */
export class Classroom {
  host;
  room;
  founding;
  changes = [];

  constructor({ variant = wordList, list = {}, seed = 1, ...game } = {}) {
    this.host = { variant, random: seededRandom(seed), now: 1_800_000_000_000 };
    const request = { mode: 'live', list: listWith({ variant: variant.id, ...list }), ...game };
    this.founding = found(request, { code: 'BCDFGH', keyHash: 'key' }, this.host).founding;
    this.room = foundRoom(this.founding);
  }

  act(command) {
    const { change, room, outcome } = act(this.room, command, { ...this.host });
    this.room = room;
    if (change) this.changes.push(JSON.parse(JSON.stringify(change)));
    return outcome;
  }

  join = (name, more = {}) => this.act({ type: 'join', tokenHash: name, name, ...more });
  seat = (name) => this.room.seats.find(({ tokenHash }) => tokenHash === name);
  view = (name) => pupilView(this.room, name, this.host);
  projector = () => projectorView(this.room, this.host);
  teacher = () => teacherView(this.room, this.host, 0);
  answer = (name) => this.seat(name).board.word;

  teach(type, more = {}) {
    return this.act({ type: 'teach', command: { type, step: this.room.step, ...more } });
  }

  wait(seconds) {
    this.host.now += seconds * 1000;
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
