import { TestBed } from '@angular/core/testing';
import { Router } from '@angular/router';
import { firstValueFrom } from 'rxjs';
import { eventually, render } from '../../../spec-helpers/page';
import { ListStore } from '../../core/lists/list-store';
import { MissedWords } from './missed-words';

test('practising replaces its own last list, but never one that the player has changed', async () => {
  const navigate = jest.spyOn(TestBed.inject(Router), 'navigate').mockResolvedValue(true);
  const store = TestBed.inject(ListStore);
  async function practise(...words) {
    navigate.mockClear();
    const page = render(MissedWords, { missed: words.map((answer) => ({ id: answer, answer })) });
    await page.press('Practise them');
    await eventually(() => expect(navigate).toHaveBeenCalled());
    page.fixture.destroy();
    return navigate.mock.calls[0][1].queryParams.list;
  }
  await practise('dog');
  await store.update(await practise('dog', 'cat'), () => ({ name: 'Mine' }));
  await practise('hen');
  const lists = await firstValueFrom(store.lists$);
  expect(lists.map(({ entries }) => entries.map(({ word }) => word)).sort()).toEqual([
    ['dog', 'cat'],
    ['hen'],
  ]);
});
