import { TestBed } from '@angular/core/testing';
import { provideRouter } from '@angular/router';
import { listDeck } from 'guess-the-word/learn';
import { firstValueFrom } from 'rxjs';
import { eventually, render } from '../../../spec-helpers/page';
import { LearnStore } from '../../core/learn/learn-store';
import { ListStore } from '../../core/lists/list-store';
import { PupilStore } from '../../core/storage/pupil-store';
import { Trash } from '../../core/storage/trash';
import { LearnPage } from './learn-page';
import { SittingPage } from '../../shared/learn/sitting-page';

const entries = [{ word: 'der Hund, -e', hint: 'dog', example: 'Der Hund bellt.' }];
let store, list, page;

beforeEach(async () => {
  TestBed.configureTestingModule({ providers: [provideRouter([])] });
  store = TestBed.inject(LearnStore);
  const content = { name: 'Tiere', language: 'de', hintLanguage: 'en', entries };
  list = await TestBed.inject(ListStore).add(content);
  page = render(LearnPage);
  await page.shows('Tiere');
  await page.press('Learn these words');
  await page.shows('1 word for today');
});

test('a word is met as it was written, with its example', async () => {
  await render(SittingPage).shows(/der Hund, -e ?dog ?Der Hund bellt\./);
});

test('a list is turned round, and stays so when it is added again', async () => {
  await page.fill('Direction', 'reverse');
  await store.plan(listDeck(list));
  const sitting = render(SittingPage);
  await sitting.shows(/dog ?der Hund, -e/);
  expect(sitting.fixture.nativeElement.querySelector('.word').lang).toBe('en');
});

test('a child who gives a name can take along what was learned without one', async () => {
  const { words } = await firstValueFrom(store.learning$);
  await store.record('device', { ...words[0], step: 'meet', turn: 0 }, 'good', 1);
  const { id } = await TestBed.inject(PupilStore).add('Ana');
  await page.press('Take them along to Ana');
  await page.shows(/Ana.*Tiere.*1 learning/);
  await eventually(() => expect(page.text()).not.toContain('Take them along'));
  expect(Object.keys(await store.logOf(id))).toEqual(['de:der hund, -e']);
  expect(await store.logOf('device')).toEqual({});
  expect(await firstValueFrom(TestBed.inject(Trash).items$)).toHaveLength(1);
});

test('a name is given once', async () => {
  await TestBed.inject(PupilStore).add('Ana');
  await page.button('Ana');
  await page.fill('Another learner’s name', ' ana');
  await page.press('Add');
  await page.shows('Ana is here already.');
  expect(await firstValueFrom(store.learners$)).toHaveLength(1);
});
