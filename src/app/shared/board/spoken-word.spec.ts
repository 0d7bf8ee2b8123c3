import { TestBed } from '@angular/core/testing';
import { SpokenWord } from './spoken-word';

async function phrasesOf(mask, language) {
  const slots = [...mask].map((text) => ({ text, status: text === '_' ? 'hidden' : 'found' }));
  const fixture = TestBed.createComponent(SpokenWord);
  fixture.componentRef.setInput('view', { slots, spelling: { language, strictAccents: false } });
  await fixture.whenStable();
  return [...fixture.nativeElement.children].map(({ lang, textContent }) => [lang, textContent]);
}

test('an English word is one phrase', async () => {
  expect(await phrasesOf('_a_ i', 'en')).toEqual([['en', 'blank, A, blank, space, I']]);
});

test('the letters of another language are marked, and its blanks are not', async () => {
  expect(await phrasesOf('__ño _', 'es')).toEqual([
    ['en', 'blank, blank, '],
    ['es', 'Ñ, O, '],
    ['en', 'space, blank'],
  ]);
});
