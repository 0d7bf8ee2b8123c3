import * as v from 'valibot';
import { faultMessages } from './messages';
import { characters, isLanguage } from './spelling';
import { defaultOf, parseOption, type Option } from './options';
import type { Message } from './text';
import type { Variant } from './variant';
import { assertShape, VariantError } from './variant-error';

const text = v.pipe(v.string(), v.nonEmpty('must not be empty'));
const id = v.pipe(
  v.string(),
  v.regex(/^[a-z][a-z0-9]*(-[a-z0-9]+)*$/, 'must be small letters, digits and hyphens'),
);
const hook = v.optional(v.function());
const flag = v.optional(v.boolean());
const finite = v.pipe(v.number(), v.finite());
const language = v.pipe(v.string(), v.check(isLanguage, 'is not a language code'));
const named = { name: id, label: text, choosesWords: v.optional(v.unknown()) };
const areDistinct = (names: string[]) => new Set(names).size === names.length;

const optionKinds = v.variant('type', [
  v.object({
    ...named,
    type: v.literal('choice'),
    choices: v.array(v.object({ value: text, label: text })),
    default: text,
  }),
  v.object({
    ...named,
    type: v.literal('number'),
    min: v.number(),
    max: v.number(),
    default: v.number(),
  }),
  v.object({ ...named, type: v.literal('flag') }),
  v.object({ ...named, type: v.literal('date') }),
  v.object({
    ...named,
    type: v.literal('text'),
    default: v.optional(v.string()),
    namesPlayers: flag,
  }),
]);

const option = v.pipe(
  optionKinds,
  v.check(
    (given) => parseOption(given as Option, defaultOf(given as Option)) !== undefined,
    'its default must be one of its values',
  ),
);

const action = v.object({
  id,
  label: text,
  enterPrompt: v.optional(text),
  repeats: flag,
  cost: v.optional(v.pipe(finite, v.minValue(0))),
  faces: v.optional(
    v.pipe(
      v.array(v.object({ value: v.union([text, finite]), label: text })),
      v.nonEmpty('must not be empty'),
    ),
  ),
  letters: hook,
  effect: hook,
});

const scoring = v.object({
  label: text,
  prefix: v.optional(v.string()),
  score: hook,
  winnerKeeps: flag,
});

const variantShape = v.object({
  id,
  name: text,
  summary: text,
  instructions: v.array(text),
  hiddenAs: v.optional(
    v.pipe(
      v.string(),
      v.check((mark) => characters(mark).length === 1, 'must be one character'),
    ),
  ),
  answerName: v.optional(text),
  wholeAnswers: v.optional(v.union([v.boolean(), v.picklist(['menu', 'only'])])),
  onlyWords: v.optional(
    v.union([v.boolean(), v.object({ load: v.function(), has: v.function() })]),
  ),
  strictAccents: flag,
  marksSpelling: flag,
  countsTries: flag,
  speaksWord: flag,
  mostPlayers: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1))),
  players: v.optional(v.picklist(['rivals', 'together'])),
  ignoresDeck: flag,
  usesHistory: flag,
  languages: v.optional(v.array(language)),
  options: v.optional(
    v.pipe(
      v.array(option),
      v.check((all) => areDistinct(all.map(({ name }) => name)), 'two have the same name'),
    ),
  ),
  actions: v.optional(
    v.pipe(
      v.array(action),
      v.check((all) => areDistinct(all.map(({ id }) => id)), 'two have the same id'),
    ),
  ),
  scoring: v.optional(scoring),
  translations: v.optional(v.record(language, v.record(v.string(), v.string()))),
  load: v.function(),
  deal: v.function(),
  suits: hook,
  refuse: hook,
  respond: hook,
  effect: hook,
  board: hook,
  showsWord: hook,
  describe: hook,
  status: hook,
  ending: hook,
  share: hook,
});

/** Returns a plug-in as a variant, or throws a `VariantError` if it is malformed or its id taken. */
export function checkVariant(candidate: unknown, others: readonly Variant[] = []): Variant {
  const variant = candidate as Variant;
  try {
    assertShape(variantShape, candidate);
    if (others.some((other) => other.id === variant.id)) {
      throw new Error('another variant has this id');
    }
    return variant;
  } catch (cause) {
    throw new VariantError(String(variant?.id ?? 'without an id'), 'its definition', cause);
  }
}

/** A warning for each field of a checked variant that nothing reads, such as `onTick`. */
export function variantWarnings(variant: Variant): Message[] {
  const unknown = (part: object = {}, { entries }: { entries: object }, path = '') =>
    Object.keys(part).flatMap((field) => (Object.hasOwn(entries, field) ? [] : path + field));
  const kindOf = ({ type }: Option) =>
    optionKinds.options.find(({ entries }) => entries.type.literal === type)!;
  const { options = [], actions = [] } = variant;
  return [
    ...unknown(variant, variantShape),
    ...options.flatMap((given) => unknown(given, kindOf(given), `options.${given.name}.`)),
    ...actions.flatMap((given) => unknown(given, action, `actions.${given.id}.`)),
    ...unknown(variant.scoring, scoring, 'scoring.'),
  ].map((field) => faultMessages.unknownField({ id: variant.id, field }));
}
