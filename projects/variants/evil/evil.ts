// Evil: no word is chosen, and each guess gets the worst true answer.
import { hasLetter, slotsOf, type Variant } from 'guess-the-word/engine';
import { Adversary, shapeOf } from 'guess-the-word/solver';
import { DICTIONARY_LANGUAGES, loadDictionary } from '../dictionary/dictionary';
// For the English dictionary's words of each length, and the large families that a first guess leaves.
import provenLives from './data/lives.json';
import { messages } from './messages';

export const EVIL_LENGTHS = [3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

/** A deal leaves its adversary here, so that the first move need not build the largest one again. */
const adversaryOfDeal = new WeakMap<readonly string[], Adversary>();

const lengthOf = (word: string) => slotsOf(word).filter(hasLetter).length;

/** Its secret is the list of words that fit all that the player has been told. */
export const evil: Variant = {
  id: 'evil',
  name: 'Evil',
  summary: 'The word keeps changing to dodge your guesses, but it never lies.',
  instructions: [
    'Guess one letter at a time. A wrong letter costs one life.',
    'No word is chosen. Each answer is the worst for you that some word still fits.',
    'You get just enough lives for perfect play to win.',
  ],
  ignoresDeck: true,
  languages: DICTIONARY_LANGUAGES,
  options: [
    {
      name: 'length',
      label: 'Length',
      type: 'choice',
      choices: [
        { value: 'any', label: 'Any' },
        ...EVIL_LENGTHS.map((length) => ({ value: `${length}`, label: `${length} letters` })),
      ],
      default: 'any',
    },
  ],

  load: async (_, { language }) => ({
    words: (await loadDictionary(language)).map(({ word }) => word),
    language,
  }),

  deal({ entries, options, random, spelling }) {
    const lengths = entries.map(({ word }) => lengthOf(word));
    const offered = EVIL_LENGTHS.filter((length) => lengths.includes(length));
    const length = Number(options['length']) || random.pick(offered.length > 0 ? offered : lengths);
    const ofLength = entries.filter((_, at) => lengths[at] === length).map(({ word }) => word);
    if (ofLength.length === 0) return { refusal: messages.noWordOfLength({ length }) };

    // Spaces and punctuation show from the start, so all the words must share them.
    const word = random.pick(ofLength);
    const shape = shapeOf(word);
    // The word shown at the end is the first that is left, and this makes it vary.
    const words = [...new Set([...ofLength.slice(ofLength.indexOf(word)), ...ofLength])].filter(
      (other) => shapeOf(other) === shape,
    );
    const adversary = new Adversary(words, spelling, undefined, provenLives);
    adversaryOfDeal.set(words, adversary);
    return { word, lives: adversary.livesToWin(), secret: words };
  },

  respond(guess, secret, { spelling, keys, livesLeft }) {
    // Evil takes no whole answers and offers no help, so the engine passes on only letters.
    const { letter } = guess as { letter: string };
    const words = secret as string[];
    const keyboard = keys.map((key) => key.letter);
    const adversary =
      adversaryOfDeal.get(words) ?? new Adversary(words, spelling, keyboard, provenLives);
    const family = adversary.worstFamily(letter, livesLeft);
    return { answer: family[0]!, secret: family };
  },
};
