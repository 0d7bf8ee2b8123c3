import { TestBed } from '@angular/core/testing';
import { provideRouter } from '@angular/router';
import { provideVariant } from '../../core/variants/provide-variant';
import { PlayPage } from './play-page';

// The reader starts a worker by `import.meta`, which Jest cannot load.
jest.mock('./file-dialog', () => {
  const { Component } = jest.requireActual('@angular/core');
  const inputs = ['file'];
  return {
    FileDialog: Component({ selector: 'app-file-dialog', template: '', inputs })(
      class {
        file;
      },
    ),
  };
});

const plugIn = {
  id: 'tiny',
  name: 'Tiny',
  summary: 'One word.',
  instructions: ['Guess it.'],
  options: [{ name: 'lives', label: 'Lives', type: 'number', min: 1, max: 9, default: 2 }],
  load: () => ({ words: [{ word: 'wi-fi', hint: '<b>No</b> wires' }] }),
  deal: ({ entry, options }) => ({ ...entry, lives: options.lives }),
};
const fail = () => {
  throw new Error('out of luck');
};

async function show(variant) {
  TestBed.configureTestingModule({
    providers: [provideRouter([]), provideVariant(variant)],
  });
  const fixture = TestBed.createComponent(PlayPage);
  fixture.componentRef.setInput('variantId', 'tiny');
  const page = fixture.nativeElement;
  // Loading goes through the database and import(), which Angular does not wait for.
  const find = async (selector, text = '') => {
    for (let turn = 0; turn < 200; turn++) {
      await fixture.whenStable();
      if (page.querySelector(selector)?.textContent.includes(text))
        return page.querySelector(selector);
      await new Promise((resolve) => setTimeout(resolve));
    }
    throw new Error(`No ${selector} with “${text}” in: ${page.textContent}`);
  };
  return { find };
}
const press = (key) =>
  document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));

test('a plug-in gets the common board, where its text stays text', async () => {
  const { find } = await show(plugIn);
  expect((await find('.tiles')).textContent).toBe('__-__');
  expect((await find('app-hint')).textContent).toContain('<b>No</b> wires');
  press('I');
  expect((await find('.tiles', 'i')).textContent).toBe('_i-_i');
});

test('its options are a form, which passes on only valid values', async () => {
  const { find } = await show(plugIn);
  (await find('[title=Options]')).click();
  const field = await find('input[type=number]');
  const type = (value) => Object.assign(field, { value }).dispatchEvent(new Event('input'));
  type('12');
  await find('[role=alert]', 'whole number');
  expect((await find('.lives')).textContent).toContain('2 of 2');
  type('5');
  expect((await find('.lives', '5')).textContent).toContain('5 of 5');
});

test.each(['load', 'deal', 'status'])('a fault in %s() is named on the page', async (hook) => {
  const { find } = await show({ ...plugIn, [hook]: fail });
  const page = await find('.screen', 'out of luck');
  expect(page.textContent).toContain(`The variant “tiny” failed in ${hook}(): out of luck`);
});
