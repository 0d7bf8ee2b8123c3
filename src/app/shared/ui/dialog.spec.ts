import { ApplicationRef } from '@angular/core';
import { TestBed } from '@angular/core/testing';
import { Confirm } from './confirm';

const popped = () =>
  new Promise((resolve) => addEventListener('popstate', resolve, { once: true }));
const button = (name) =>
  [...document.querySelectorAll('button')].find((each) => each.textContent.trim() === name);

async function ask() {
  const answer = TestBed.inject(Confirm).ask({ heading: 'Delete it?', yes: 'Delete' });
  await import('./confirm-dialog');
  await TestBed.inject(ApplicationRef).whenStable();
  expect(document.querySelector('dialog').open).toBe(true);
  return { answer };
}

beforeEach(() => {
  history.pushState(null, '', '#/before');
  history.pushState(null, '', '#/page');
});

test.each([
  ['Delete', true],
  ['Cancel', false],
])('%s answers %s, and the dialog goes', async (name, expected) => {
  const { answer } = await ask();
  button(name).click();
  expect(await answer).toBe(expected);
  expect(document.querySelector('dialog')).toBeNull();
});

test('Back says no and stays on the page', async () => {
  const { answer } = await ask();
  history.back();
  expect(await answer).toBe(false);
  expect(location.hash).toBe('#/page');
});

test('after dialogs have been closed, one Back leaves the page', async () => {
  for (const name of ['Cancel', 'Delete']) {
    const { answer } = await ask();
    button(name).click();
    await answer;
  }
  history.back();
  await popped();
  await popped();
  expect(location.hash).toBe('#/before');
});
