import { viewRound, type Round, type State, type Variant } from 'guess-the-word/engine';
import { builtInVariants } from 'guess-the-word/variants';

/** The source of a jest test that plays a round again, and expects what happened. */
export function roundAsTest(variant: Variant, round: Round, state: State): string {
  const { id, hiddenAs } = variant;
  const found = builtInVariants.includes(variant)
    ? `import { builtInVariants } from 'guess-the-word/variants';

const variant = builtInVariants.find(({ id }) => id === '${id}');`
    : `import variant from './${id}.mjs';`;
  const after = round.turns.map((_, at) => {
    const { slots, livesLeft, facts } = viewRound(
      { ...round, turns: round.turns.slice(0, at + 1) },
      'playing',
      hiddenAs,
    );
    return { shown: slots.map(({ text }) => text).join(''), livesLeft, facts };
  });
  return `import { replayRound } from 'guess-the-word/testing';
${found}

const round = ${JSON.stringify(round, null, 2)};

test('a round of ${id} that was left ${state} goes as it did', async () => {
  const views = await replayRound(variant, round);
  const after = views.map(({ slots, livesLeft, facts }) => ({
    shown: slots.map(({ text }) => text).join(''),
    livesLeft,
    facts,
  }));
  expect(after).toEqual(${JSON.stringify(after, null, 2).replaceAll('\n', '\n  ')});
});
`;
}
