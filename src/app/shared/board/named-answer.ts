import { namesAnswer as endingNamesAnswer, slotsOf, type View } from 'guess-the-word/engine';

/** Whether a lost round's ending gives the answer, which Classic's does not. */
export function namesAnswer(view: View): boolean {
  return view.state === 'lost' && endingNamesAnswer(view);
}

/** Where the ending names the answer, the tiles show it too, with what was not found marked. */
export function withNamedAnswer(view: View): View {
  const letters = namesAnswer(view) ? slotsOf(view.answer!) : [];
  if (letters.length !== view.slots.length) return view;
  const slots = view.slots.map((slot, at) =>
    slot.status === 'hidden' ? { text: letters[at]!, status: 'revealed' as const } : slot,
  );
  return { ...view, slots };
}
