import { TestBed } from '@angular/core/testing';
import { listFormat, reviewFormat } from 'guess-the-word/records';
import { wordList } from 'guess-the-word/variants';
import { firstValueFrom } from 'rxjs';
import { Sessions } from '../../core/session/sessions';
import { RecordStore } from '../../core/storage/record-store';
import { CoachClient } from './coach-client';
import { Reviews } from './reviews';
import { FakeWorker } from './spec-helpers/fake-worker';

jest.mock('./start-worker', () => ({ startWorker: () => new FakeWorker() }));

const entries = ['qat', 'qot'].map((word) => ({ word, hint: null }));
const open = () => TestBed.inject(Sessions).open({ variant: wordList });
const viewOf = (session) => firstValueFrom(session.view$);

it('keeps to the list that dealt the round, when another is chosen and after a reload', async () => {
  const store = TestBed.inject(RecordStore);
  const list = { id: 'odd', name: 'Odd', language: 'en', savedAt: 1, entries };
  await store.update(listFormat, list.id, () => list);
  const first = await open();
  await first.choose({ listId: list.id });
  await first.play({ kind: 'letter', letter: 'q' });
  await first.choose({ listId: null });
  first.close();

  const session = await open();
  const words = (await session.wordsOfRound()).entries.map(({ word }) => word);
  const advice = await TestBed.inject(CoachClient).suggest(words, await viewOf(session));
  expect(advice).toMatchObject({ letter: 't', candidates: 2 });

  for (const letter of 'ztao') await session.play({ kind: 'letter', letter });
  const round = await viewOf(session);
  const reviews = TestBed.inject(Reviews);
  const reviewed = await reviews.of(session, round);
  expect(reviewed).toHaveLength(round.turns.length);
  expect(await reviews.of(session, round)).toBe(reviewed);

  const kept = await store.update(reviewFormat, round.id, () => undefined);
  const guesses = round.turns.length;
  expect(kept).toMatchObject({ variant: 'word-list', skill: 0, luck: 0, guesses });
  expect(kept.goodGuesses).toBeLessThan(guesses);
});
