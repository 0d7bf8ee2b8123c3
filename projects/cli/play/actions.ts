import { formatScore, variantTexts, type Variant, type View } from 'guess-the-word/engine';
import { fill } from '../terminal/layout';
import { styled, type Line } from '../terminal/line';
import type { Terminal } from '../terminal/terminal';
import { messages as m } from './messages';

/** The faces of the action that was just played, with the one that it drew marked. */
export function drawFaces(
  { turns, actions, state }: View,
  variant: Variant,
  { out, say }: Terminal,
): Line[] {
  const { guess, chance } = turns.at(-1) ?? {};
  if (guess?.kind !== 'action' || state !== 'playing') return [];
  const faces = actions.find(({ id }) => id === guess.action)?.faces ?? [];
  const drawn = faces.findIndex(({ value }) => value === chance);
  const cells = faces.map(({ value }, at) => {
    const label = say(variantTexts(variant).actions[guess.action]!.faces[value]!);
    return at === drawn ? styled(['bold', 'yellow'], `[${label}]`) : styled('dim', label);
  });
  return fill(cells, out.width);
}

/** What can be played now, beside a guess. */
export function drawActions(
  { actions, enterAction }: View,
  variant: Variant,
  { out, say, language }: Terminal,
): Line[] {
  const texts = variantTexts(variant).actions;
  const offers = actions
    .filter(({ available }) => available)
    .map(({ id, cost }) => {
      const { label, enterPrompt } = texts[id]!;
      const offer = id === enterAction?.id ? enterPrompt! : m.action({ command: id, label });
      const price = cost && formatScore(cost, variant.scoring, language);
      return styled('dim', say(price ? m.withCost({ offer, cost: price }) : offer));
    });
  return fill(offers, out.width, '   ');
}
