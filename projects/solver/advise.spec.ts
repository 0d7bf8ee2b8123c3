import { Coach, positionOfMask, positionOfRound } from 'guess-the-word/solver';
import { dealt, play } from '../engine/spec-helpers/play';
import { openingKey } from './solve';
import { ENGLISH } from './spec-helpers/brute-force';
import { crowdedList } from './spec-helpers/crowded-list';
import { WordIndex } from './word-index';

const RHYMES = ['bat', 'cat', 'hat', 'mat'];
const advise = (words, ...typed) => new Coach(words, ENGLISH).advise(positionOfMask(...typed));

it('gives a letter, the words that fit and the chance of winning', () => {
  expect(advise([...RHYMES, 'dog', 'that'], '_at', 'b', 2)).toEqual({
    letter: 'c',
    candidates: 3,
    winChance: 2 / 3,
    proven: true,
  });
});

it('takes a letter that cannot miss before one that can', () => {
  expect(advise(RHYMES, '___').letter).toBe('a');
  expect(advise(RHYMES, '_a_').letter).toBe('t');
  expect(advise(RHYMES, 'h_t')).toMatchObject({ letter: 'a', candidates: 1, winChance: 1 });
});

it('knows that a letter shows in all its places', () => {
  expect(advise(['tot', 'top'], 't__').candidates).toBe(1);
});

it('leaves out a whole answer that was wrong', () => {
  const position = positionOfRound(play(dealt('hat'), 'CAT'));
  expect(new Coach(RHYMES, ENGLISH).advise(position).candidates).toBe(3);
});

it.each([
  ['no-word-fits', '_o_'],
  ['no-word-fits', '_____'],
  ['no-word-fits', 'ж__'],
  ['no-word-fits', '___', 'a'],
  ['nothing-hidden', 'cat'],
  ['nothing-hidden', ''],
  ['missed-but-shown', '_a_', 'A'],
  ['no-lives', '___', '', 0],
  ['no-lives', '___', '', 1.5],
])('refuses with %s: %j', (code, ...typed) => {
  expect(advise(RHYMES, ...typed)).toMatchObject({
    code,
    message: expect.stringMatching(/\.$/),
    text: { id: expect.stringMatching(/^solver\./) },
  });
});

describe('any list', () => {
  it.each([
    ['en', false, ['Café', 'cake', 'CARD'], 'CA_E', '', 2],
    ['es', false, ['niño', 'nido', 'nino'], 'ni_o', 'd', 1],
    ['es', true, ['mamá', 'mama'], '_a__', '', 1],
    ['tr', false, ['ışık', 'işik'], '____', 'I', 1],
    ['ru', false, ['ёлка', 'елки', 'утка'], 'е___', '', 2],
    ['en', false, ['wi-fi', 'hi-fi', 'hi fi', 'pixie'], '_i-_i', 'ж', 2],
    ['en', false, ['R2D2', 'C3PO', '300'], '_2_2', '', 1],
    ['hi', false, ['किताब', 'कमल', 'कोयल', 'बादल'], 'क__', 'य', 2],
    ['th', false, ['ม้า', 'มด', 'งู'], 'ม้_', '', 2],
    ['ko', false, ['학교', '학생', '한국'], '__ㄱㄱ_', '', 1],
    ['ko', false, ['학교', '학기', '한국'], '학ㄱ_', '', 2],
  ])('%s, strict %s: %j', (language, strictAccents, words, mask, missed, candidates) => {
    const coach = new Coach(words, { language, strictAccents });
    expect(coach.advise(positionOfMask(mask, missed))).toMatchObject({ candidates });
  });

  it('may have more than 32 letters', () => {
    const words = Array.from({ length: 70 }, (_, at) => String.fromCodePoint(0x4e00 + at, 0x5b57));
    expect(advise(words, '_字', '', 40)).toMatchObject({ winChance: 40 / 70, proven: true });
  });

  it('may have words that differ only past their 64th letter', () => {
    const stem = 'a'.repeat(70);
    expect(advise([`${stem}bc`, `${stem}cb`], `${stem}__`, '', 1).winChance).toBe(1);
  });

  it('may have words that no letter tells apart', () => {
    const advice = advise(['Polish', 'polish', 'pólish'], 'polis_', '', 1);
    expect(advice).toMatchObject({ letter: 'h', candidates: 3, winChance: 1 });
  });
});

describe('on a hard list', () => {
  const words = crowdedList(1500);
  const start = positionOfMask('____');

  it('stops when its time is up, and says that nothing is proven', () => {
    let time = 0;
    const advice = new Coach(words, ENGLISH, { now: () => time++ }).advise(start, { budget: 20 });
    expect(advice).toMatchObject({ candidates: words.length, proven: false });
    expect(time).toBe(21);
  });

  it('says that it is busy, once a beat', () => {
    let time = 0;
    const beats = [];
    const coach = new Coach(words, ENGLISH, { now: () => (time += 5) });
    coach.advise(start, { budget: 450, onBusy: () => beats.push(time) });
    expect(beats.map((at) => Math.floor(at / 100))).toEqual([1, 2, 3, 4]);
  });

  it('uses an opening only for the same words and lives, in any order or case', () => {
    const key = openingKey(new WordIndex(words, ENGLISH).candidates(start), 6);
    const ask = (list, position = start) =>
      new Coach(list, ENGLISH, { openings: { [key]: ['q', 0] } }).advise(position, { budget: 0 });
    const shouted = words.map((word) => word.toUpperCase()).reverse();

    expect(ask([...shouted, 'other'])).toMatchObject({ letter: 'q', winChance: 1, proven: true });
    expect(ask(words.slice(1)).proven).toBe(false);
    expect(ask(words, { ...start, lives: 5 }).proven).toBe(false);
  });
});
