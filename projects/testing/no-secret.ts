import { inEnglish, type Round, type View } from 'guess-the-word/engine';
import { decoys } from './decoys';
import { answerAt, describeStep, playAtRandom, type Step } from './play-out';
import { resume } from './resume';
import { failure, type Trial } from './trial';

/** The parts of a view that a variant writes. The engine writes the others. */
const PARTS = {
  hint: ({ hint }) => hint,
  facts: ({ facts }) => facts,
  status: ({ texts }) => texts.status.map(inEnglish),
  message: ({ texts }) => inEnglish(texts.message),
  actions: ({ actions }) => actions,
  rows: ({ rows }) => rows.map((row) => row.map(({ text }) => text).join('')),
  chance: ({ chance }) => chance,
} satisfies Record<string, (view: View) => unknown>;
/** A draw is told from a coincidence in another way. */
const FIELDS = ['hint', 'facts', 'status', 'message', 'actions', 'rows'] as const;
type Field = (typeof FIELDS)[number];

/** While a round is played, the view may name its answer only by coincidence. */
export function checkNoSecret(trial: Trial): void {
  for (const step of playAtRandom(trial).filter(({ view }) => view.state === 'playing')) {
    const field = FIELDS.find((name) => givesAway(trial, step, name)) ?? leakOfEffect(trial, step);
    if (!field) continue;
    throw failure(
      trial,
      `${describeStep(step)}, view.${field} gives away “${answerAt(step)}”: ` +
        `${JSON.stringify(PARTS[field](step.view))}. What is private belongs in the deal’s \`secret\`.`,
    );
  }
}

/** “Save the cat!” gives away no `cat` if it would stand there had another word been dealt. */
function givesAway(trial: Trial, step: Step, field: Field): boolean {
  const answer = answerAt(step);
  const count = mentions(PARTS[field](step.view), answer);
  if (count === 0) return false;

  const wouldStand = (deal: Pick<Round, 'hint' | 'facts'>) =>
    mentions(PARTS[field](viewWith(trial, step, deal)), answer) >= count;
  let hasDecoy = false;
  for (const decoy of decoys(trial, answer)) {
    if (wouldStand(decoy)) return false;
    hasDecoy = true;
  }
  return hasDecoy || !wouldStand({ hint: null, facts: {} });
}

/** An effect is given the answer, and must not pass it on in what the player sees. */
function leakOfEffect({ variant, saved }: Trial, step: Step): 'facts' | 'chance' | undefined {
  const { facts = {}, chance } = step.saved.round!.turns.at(-1)?.outcome ?? {};
  const names = (value: unknown) => mentions(value, answerAt(step)) > 0;
  const dealt = saved.round!.facts;
  if (Object.keys(facts).some((name) => names(facts[name]) && !names(dealt[name]))) return 'facts';
  const faces = (variant.actions ?? []).flatMap((action) => action.faces ?? []);
  return names(chance) && !faces.some(({ value }) => value === chance) ? 'chance' : undefined;
}

function viewWith(trial: Trial, step: Step, { hint, facts }: Pick<Round, 'hint' | 'facts'>): View {
  const game = resume(trial, { ...step.saved, round: { ...step.saved.round!, hint, facts } });
  // A refusal is not saved, so it has to be met again.
  return step.view.refusal ? game.play(step.move!) : game.view;
}

/** How often the answer stands as a word, in any case, or spelled out as `c-a-t` or in an array. */
function mentions(value: unknown, answer: string): number {
  const letters = answer.normalize().match(/[\p{L}\p{N}]/gu)!;
  const word = new RegExp(`(?<!\\p{L})${letters.join('[^\\p{L}\\p{N}]*')}(?!\\p{L})`, 'giu');
  return textOf(value).normalize().match(word)?.length ?? 0;
}

function textOf(value: unknown): string {
  if (typeof value !== 'object' || value === null) return typeof value === 'string' ? value : '';
  return (Array.isArray(value) ? value : Object.entries(value)).map(textOf).join(' ');
}
