import type { Page } from '@playwright/test';

/** Names that are the same in every language. */
const NAMES = 'ABC QWERTY AZERTY QWERTZ CSV JSON KVTML XLSX UTF ISO KOI Windows Shift JIS GTW END';
/** The inspector calls the machine's states by their names in the code. */
const STATES = 'idle playing won lost revealed';

/** The texts in Latin letters that the catalogue does not account for, where a person would meet them. */
export async function englishOn(page: Page, catalogue: string): Promise<string[]> {
  const texts = await page.evaluate(() => {
    // A text in the words' own language, code and a player's input are not the interface.
    const isInterface = (element: Element) =>
      element.closest(
        '[lang], [translate=no], code, pre, kbd, textarea, style, noscript, [data-message]',
      ) === document.documentElement;
    const found = [document.title];
    for (const element of document.body.querySelectorAll('*')) {
      if (!isInterface(element.matches('input, textarea') ? element.parentElement! : element))
        continue;
      for (const name of [
        'aria-label',
        'aria-description',
        'placeholder',
        'title',
        'alt',
        'label',
      ]) {
        found.push(element.getAttribute(name) ?? '');
      }
      for (const node of isInterface(element) ? element.childNodes : []) {
        if (node instanceof Text) found.push(node.data);
      }
    }
    return found;
  });
  const wordsIn = (text: string) => text.toLowerCase().match(/[a-z]{2,}/g) ?? [];
  const translated = catalogue.replace(/\{\w+(, *\w+)*|(\w+|=\d+) *\{/g, ' ');
  const allowed = new Set(wordsIn(`${NAMES} ${STATES} ${translated} ${await playedWords(page)}`));
  const isEnglish = (text: string) =>
    wordsIn(text.replace(/http\S+|\.\w+/g, '')).some((word) => !allowed.has(word));
  return [...new Set(texts.filter(isEnglish).map((text) => text.trim().slice(0, 80)))];
}

/** The answers and hints that were dealt, which a sentence may quote. */
async function playedWords(page: Page): Promise<string> {
  const stored = await page.evaluate(
    () =>
      new Promise<string>((resolve) => {
        const opening = indexedDB.open('guess-the-word');
        opening.onsuccess = () => {
          const reading = opening.result.transaction('records').objectStore('records').getAll();
          reading.onsuccess = () => resolve(JSON.stringify(reading.result));
          opening.result.close();
        };
      }),
  );
  return [...stored.matchAll(/"(?:word|answer|hint)":"(.*?)"/g)].map(([, text]) => text).join(' ');
}

/** What sticks out of the screen, and text that sticks out of its button. */
export function overflowOn(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const { clientWidth, scrollWidth } = document.documentElement;
    const isContained = (element: Element | null): boolean =>
      element !== null &&
      ((getComputedStyle(element).overflowX !== 'visible' && !element.matches('dialog')) ||
        isContained(element.parentElement));
    const labelWidth = (button: Element) => {
      const range = document.createRange();
      const labels = [...button.childNodes].filter((node) => node instanceof Text);
      return Math.max(
        ...labels.map((label) => (range.selectNode(label), range.getBoundingClientRect().width)),
      );
    };
    const found = [...document.body.querySelectorAll('*')].filter((element) => {
      const { left, right, width } = element.getBoundingClientRect();
      if (width === 0 || element.closest('[aria-hidden=true]')) return false;
      if (element.matches('button, .button') && labelWidth(element) > width + 1) return true;
      return (left < -1 || right > clientWidth + 1) && !isContained(element.parentElement);
    });
    const innermost = found.filter(
      (one) => !found.some((other) => other !== one && one.contains(other)),
    );
    const names = innermost.map((element) =>
      element.outerHTML.replace(/ _ng\S+=""/g, '').slice(0, 80),
    );
    return names.length === 0 && scrollWidth > clientWidth ? ['the page'] : names.slice(0, 3);
  });
}
