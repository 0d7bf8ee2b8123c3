import * as v from 'valibot';
import { characters, isLanguage } from './spelling';
import { defaultOf, parseOption, type Option } from './options';
import type { Variant } from './variant';
import { assertShape, VariantError } from './variant-error';

const text = v.pipe(v.string(), v.nonEmpty('must not be empty'));
const id = v.pipe(
  v.string(),
  v.regex(/^[a-z][a-z0-9]*(-[a-z0-9]+)*$/, 'must be small letters, digits and hyphens'),
);
const hook = v.optional(v.function());
const named = { name: id, label: text };
const areDistinct = (names: string[]) => new Set(names).size === names.length;

const option = v.pipe(
  v.variant('type', [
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
  ]),
  v.check(
    (given) => parseOption(given as Option, defaultOf(given as Option)) !== undefined,
    'its default must be one of its values',
  ),
);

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
  wholeAnswers: v.optional(v.union([v.boolean(), v.literal('menu')])),
  ignoresDeck: v.optional(v.boolean()),
  usesHistory: v.optional(v.boolean()),
  languages: v.optional(v.array(v.pipe(v.string(), v.check(isLanguage, 'is not a language code')))),
  options: v.optional(
    v.pipe(
      v.array(option),
      v.check((all) => areDistinct(all.map(({ name }) => name)), 'two have the same name'),
    ),
  ),
  actions: v.optional(
    v.pipe(
      v.array(v.object({ id, label: text, enterPrompt: v.optional(text), letters: v.function() })),
      v.check((all) => areDistinct(all.map(({ id }) => id)), 'two have the same id'),
    ),
  ),
  scoring: v.optional(
    v.object({ label: text, prefix: v.optional(v.string()), score: v.function() }),
  ),
  load: v.function(),
  deal: v.function(),
  refuse: hook,
  respond: hook,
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
