import { LONGEST_TEXT, parseOption, variantTexts } from 'guess-the-word/engine';
import type { Choice, Option, Text, Variant } from 'guess-the-word/engine';
import { Flag } from './flag';
import { messages as m } from './messages';

/** A variant's options as command-line flags. */
export function flagsOf(variant: Variant): Flag[] {
  const texts = variantTexts(variant).options;
  return (variant.options ?? []).map((option) => flagOf(option, texts[option.name]!.label));
}

function flagOf(option: Option, label: Text): Flag {
  if (option.type === 'flag') return new Flag(`--${option.name}`, label);

  const { meaning, rule } = describe(option, label);
  const value = ('default' in option ? option.default : undefined) ?? '';
  return new Flag(
    `--${option.name} <${option.type === 'number' ? 'n' : option.type}>`,
    value === '' ? meaning : m.withDefault({ meaning, value }),
  ).accepting(rule, (typed) => parseOption(option, typed));
}

function describe(option: Exclude<Option, { type: 'flag' }>, label: Text) {
  switch (option.type) {
    case 'choice': {
      const choices = alternativesOf(option.choices);
      return { meaning: m.choiceOption({ label, choices }), rule: m.mustBeChoice({ choices }) };
    }
    case 'number': {
      const { min, max } = option;
      return { meaning: m.numberOption({ label, min, max }), rule: m.mustBeNumber({ min, max }) };
    }
    case 'date':
      return { meaning: m.dateOption({ label }), rule: m.mustBeDate };
    case 'text':
      return { meaning: label, rule: m.mustBeShort({ max: LONGEST_TEXT }) };
  }
}

function alternativesOf(choices: readonly Choice[]): Text {
  const others = choices.map(({ value }) => value);
  const last = others.pop()!;
  return others.length > 0 ? m.alternatives({ others: others.join(', '), last }) : last;
}
