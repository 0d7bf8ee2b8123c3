import { TestBed } from '@angular/core/testing';
import { PICTURES } from 'guess-the-word/records';
import { Picture } from './picture';

async function stagesOf(name, lives, read) {
  const fixture = TestBed.createComponent(Picture);
  fixture.componentRef.setInput('name', name);
  fixture.componentRef.setInput('lives', lives);
  const stages = [];
  for (let mistakes = 0; mistakes <= lives; mistakes++) {
    fixture.componentRef.setInput('mistakes', mistakes);
    await fixture.whenStable();
    stages.push(read(fixture.nativeElement));
  }
  return stages;
}

describe.each([1, 3, 6, 7, 8, 9, 10, 26])('with %i lives', (lives) => {
  test.each(PICTURES)('the %s picture changes with each mistake', async (name) => {
    expect(new Set(await stagesOf(name, lives, (picture) => picture.innerHTML)).size).toBe(
      lives + 1,
    );
  });

  test('the gallows grows from nothing, and is complete only at the last life', async () => {
    const shares = await stagesOf('gallows', lives, (picture) => {
      const strokes = [...picture.querySelectorAll('.stroke')];
      return (
        strokes.reduce((sum, { style }) => sum + Number(style.getPropertyValue('--drawn')), 0) /
        strokes.length
      );
    });
    expect([shares[0], shares.at(-1)]).toEqual([0, 1]);
    shares.slice(1).forEach((share, before) => expect(share).toBeGreaterThan(shares[before]));
  });
});

test.each(['snowman', 'balloons'])('the %s picture never speaks of a gallows', async (name) => {
  expect((await stagesOf(name, 6, (picture) => picture.outerHTML)).join()).not.toMatch(
    /gallows|hang|rope/i,
  );
});
