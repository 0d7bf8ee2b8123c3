import { TestBed } from '@angular/core/testing';
import { fingerprintOf } from 'guess-the-word/records';
import { firstValueFrom } from 'rxjs';
import { DuelStore, nameOfMatch } from './duel-store';
import { scored, swapped } from './turns';

const secret = { word: 'ox', hint: null };
const duelOf = (names, score) => ({ savedAt: 0, names, score, language: 'en', secret });
const linkOf = (code, names, score) => ({ ...duelOf(names, score), link: { code, isSent: false } });

let store;
const matches = async () =>
  (await firstValueFrom(store.byLink$))
    .map(({ duel }) => `${duel.names} ${duel.score} ${duel.link.code}`)
    .sort();

beforeEach(async () => {
  store = TestBed.inject(DuelStore);
  await store.send('m', duelOf(['Ann', 'Ben'], [0, 0]), 'first');
});

test('a link that this device sent stays sent, also once it has been answered', async () => {
  const own = linkOf('first', ['Ann', 'Ben'], [0, 0]);
  expect(await store.receive('m', own)).toBe('m');
  expect(await firstValueFrom(store.watch(nameOfMatch('m')))).toMatchObject({ secret: null });
  await store.receive('m', linkOf('reply', ['Ben', 'Ann'], [1, 0]));
  await store.receive('m', own);
  expect(await matches()).toEqual(['Ben,Ann 1,0 reply']);
});

test('two replies to one challenge are two matches, however often each is opened', async () => {
  const replies = [linkOf('ben', ['Ben', 'Ann'], [1, 0]), linkOf('cy', ['Cy', 'Ann'], [0, 1])];
  for (const reply of [...replies, ...replies]) await store.receive('m', reply);
  expect(await matches()).toEqual(['Ben,Ann 1,0 ben', 'Cy,Ann 0,1 cy']);
});

test('the answer to a second reply goes on in its sender’s match', async () => {
  await store.receive(fingerprintOf('first'), linkOf('answer', ['Ben', 'Ann'], [1, 0]));
  expect(await matches()).toEqual(['Ben,Ann 1,0 answer']);
});

test('a turn has one reply', async () => {
  const reply = linkOf('reply', ['Ben', 'Ann'], [1, 0]);
  await store.receive('m', reply);
  const played = swapped(scored(reply, 'won'));
  await store.finish(nameOfMatch('m'), played);
  for (const code of ['second', 'third']) await store.send('m', played, code);
  await store.receive('m', reply);
  expect(await matches()).toEqual(['Ann,Ben 1,1 second']);
});
