import type { Player } from 'guess-the-word/classroom';

/** None is a team's mascot. */
const CHARACTERS = [...'🐯🐧🦄🐙🐨🦖🐰🦋🐬🦁🐢🦜🐶🦀🐱🦒🐞🦔🐘🦩🦓🐲🦦🐠🦚🐹🦘🐊🦭🦥🤖🚀'];

export const characterOf = ({ character }: Pick<Player, 'character'>) =>
  CHARACTERS[character % CHARACTERS.length]!;
