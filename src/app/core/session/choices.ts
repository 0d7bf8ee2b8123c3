import type { Options, Settings, Variant } from 'guess-the-word/engine';

/** What the player has chosen for the rounds to come. */
export interface Choices {
  options: Options;
  settings: Settings;
  /** One of the player's lists, or null for the variant's words. */
  listId: string | null;
  /** Of the variant's words. */
  language: string;
}

/** To choose among the variant's own words puts the player's list away. */
export function withChanges(before: Choices, changes: Partial<Choices>, variant: Variant): Choices {
  const choices = { ...before, ...changes };
  const asksForOtherWords =
    choices.language !== before.language ||
    variant.options?.some(
      ({ name, choosesWords }) => choosesWords && choices.options[name] !== before.options[name],
    );
  return asksForOtherWords && !changes.listId ? { ...choices, listId: null } : choices;
}
