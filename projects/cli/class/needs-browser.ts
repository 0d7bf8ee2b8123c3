type Clues = Partial<Record<'sound' | 'photo' | 'hint' | 'picture', string | null>>;

/** Whether a word is asked only in ways that a terminal cannot give. */
export const needsBrowser = ({ sound, photo, hint, picture }: Clues) =>
  Boolean(sound ?? photo) && !hint && !picture;
