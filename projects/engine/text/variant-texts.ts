import type { Variant } from '../variant';
import type { Message } from './message';
import type { Catalogue } from './wording';

/** A variant's fixed texts. Their ids follow from their place, so the variant need not name them. */
export interface VariantTexts {
  name: Message;
  summary: Message;
  instructions: readonly Message[];
  /** By option name, and the choices by value. */
  options: Readonly<Record<string, { label: Message; choices: Readonly<Record<string, Message>> }>>;
  /** By action id, and the faces by value. */
  actions: Readonly<
    Record<
      string,
      { label: Message; enterPrompt: Message | null; faces: Readonly<Record<string, Message>> }
    >
  >;
  scoreLabel: Message | null;
}

export function variantTexts(variant: Variant): VariantTexts {
  const text = (place: string, plain: string): Message => ({
    id: `${variant.id}.${place}`,
    values: {},
    english: plain.replaceAll("'", "''").replace(/[{}]+/g, "'$&'"),
  });
  const options = (variant.options ?? []).map((option) => {
    const place = `option.${option.name}`;
    const choices = (option.type === 'choice' ? option.choices : []).map(({ value, label }) => [
      value,
      text(`${place}.${value}`, label),
    ]);
    return [
      option.name,
      { label: text(place, option.label), choices: Object.fromEntries(choices) },
    ];
  });
  const actions = (variant.actions ?? []).map(({ id, label, enterPrompt, faces = [] }) => [
    id,
    {
      label: text(`action.${id}`, label),
      enterPrompt: enterPrompt ? text(`action.${id}.enterPrompt`, enterPrompt) : null,
      faces: Object.fromEntries(
        faces.map((face) => [face.value, text(`action.${id}.${face.value}`, face.label)]),
      ),
    },
  ]);
  return {
    name: text('name', variant.name),
    summary: text('summary', variant.summary),
    instructions: variant.instructions.map((line, at) => text(`instructions.${at + 1}`, line)),
    options: Object.fromEntries(options),
    actions: Object.fromEntries(actions),
    scoreLabel: variant.scoring ? text('score', variant.scoring.label) : null,
  };
}

/** The catalogue that a variant brings for a language, to lay over the interface's own. */
export function variantCatalogue({ id, translations = {} }: Variant, language: string): Catalogue {
  const patterns = { ...translations[language.split('-')[0]!], ...translations[language] };
  return Object.fromEntries(Object.entries(patterns).map(([key, text]) => [`${id}.${key}`, text]));
}
