// Wheel: spin for money, buy vowels and solve the phrase, alone or in teams.
import {
  commonEnding,
  hasLetter,
  keyOf,
  slotsOf,
  type Face,
  type Guess,
  type Played,
  type RoundView,
  type Variant,
} from 'guess-the-word/engine';
import { messages } from './messages';
import { isVowel } from './vowels';

const VOWEL_PRICE = 250;
const BANKRUPT = 'bankrupt';
const WEDGES: Face[] = [
  { value: BANKRUPT, label: 'Bankrupt' },
  ...[500, 100, 350, 800, 200, 400, 150, 600, 250, 300].map((value) => ({
    value,
    label: `$${value}`,
  })),
  { value: 1000, label: '$1,000' },
];

/** A spin holds for the one move after it. */
const wedgeOf = ({ chance }: RoundView) => (typeof chance === 'number' ? chance : 0);
const hasOnlyVowels = ({ facts }: RoundView) => facts['onlyVowels'] === true;

/** Players are told this much of the answer, as it changes what they may do. */
function leavesOnlyVowels({ answer, filled }: Played, { slots, keys, spelling }: RoundView) {
  const letters = keys.map(({ letter }) => letter);
  return slotsOf(answer)
    .filter((_, at) => slots[at]!.status === 'hidden' && !filled.includes(at))
    .every((slot) => isVowel(keyOf(slot, letters, spelling) ?? slot));
}

function moneyFrom({ guess, filled, chance }: Played, round: RoundView): number {
  if (chance === BANKRUPT) return -round.points;
  if (guess.kind !== 'letter') return 0;
  if (isVowel(guess.letter)) return -Math.min(VOWEL_PRICE, round.points);
  return wedgeOf(round) * filled.length;
}

function reasonAgainst(guess: Guess, round: RoundView) {
  if (guess.kind === 'answer') return undefined;
  if (round.keys.length === 0) return messages.solveOnly;
  const buysVowel = guess.kind === 'letter' && isVowel(guess.letter);
  if (hasOnlyVowels(round)) return buysVowel ? undefined : messages.onlyVowels;
  if (guess.kind === 'letter' && !buysVowel) return wedgeOf(round) ? undefined : messages.spinFirst;
  if (wedgeOf(round)) return messages.alreadySpun;
  const isTooDear = buysVowel && round.points < VOWEL_PRICE;
  return isTooDear ? messages.cannotBuy({ price: VOWEL_PRICE, money: round.points }) : undefined;
}

function promptFor(round: RoundView) {
  if (round.keys.length === 0) return messages.solveOnly;
  if (hasOnlyVowels(round)) return messages.onlyVowels;
  if (wedgeOf(round)) return messages.callConsonant({ wedge: wedgeOf(round) });
  const canBuy =
    round.points >= VOWEL_PRICE &&
    round.keys.some(({ letter, status }) => status === 'unused' && isVowel(letter));
  return canBuy ? messages.spinOrBuy({ price: VOWEL_PRICE }) : messages.spinOrSolve;
}

export const wheel: Variant = {
  id: 'wheel',
  name: 'Wheel',
  summary: 'Spin for money, buy vowels and solve the phrase.',
  instructions: [
    'Spin before each consonant. A right one earns the wedge for each place that it fills.',
    'A vowel costs $250. Bankrupt takes the round’s money.',
    'Solve it at any time to keep your money. The fifth miss loses the round.',
    'With several players, a miss or Bankrupt passes the turn, and only the solver keeps their money.',
  ],
  answerName: 'phrase',
  wholeAnswers: true,
  players: 'rivals',
  mostPlayers: 4,
  options: [{ name: 'players', label: 'Players, as “Ann, Ben”', type: 'text', namesPlayers: true }],
  actions: [
    {
      id: 'spin',
      label: 'Spin',
      enterPrompt: 'Press Enter to spin',
      repeats: true,
      faces: WEDGES,
    },
  ],
  scoring: { label: 'Money', prefix: '$', winnerKeeps: true },

  async load() {
    const { phrases } = await import('./phrases');
    return {
      words: Object.entries(phrases).flatMap(([hint, all]) => all.map((word) => ({ word, hint }))),
    };
  },

  deal: ({ entry }) => ({
    ...entry,
    lives: 5,
    facts: { onlyVowels: slotsOf(entry.word).filter(hasLetter).every(isVowel) },
  }),

  refuse: reasonAgainst,

  effect: (move, round) => ({
    points: moneyFrom(move, round),
    passTurn: move.livesLost > 0 || move.chance === BANKRUPT,
    facts: { onlyVowels: leavesOnlyVowels(move, round) },
  }),

  describe: ({ chance }) => (chance === BANKRUPT ? messages.bankrupt : undefined),

  status: (round) => (round.state === 'playing' ? [promptFor(round)] : []),

  ending(round) {
    const lines = commonEnding(round, wheel);
    const [player, money] = [round.players[round.player]?.name, round.points];
    if (round.state === 'won') {
      lines.push(player ? messages.playerKeeps({ player, money }) : messages.youKeep({ money }));
    }
    return lines;
  },
};
