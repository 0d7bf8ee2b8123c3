import { slotsOf, keysFor, type Spelling } from 'guess-the-word/engine';
import { Alphabet, shapeOf } from './alphabet';
import { Budget } from './budget';
import { ASSURED_WORK, solve } from './solve';
import { Splitter, takeCommonest } from './splitter';
import { WordGroup, type WordIds } from './word-group';

/** Words of one shape, seen from the side of the one who has to pick the answer among them. */
export class Adversary {
  private readonly splitter: Splitter;

  /**
   * Throws a `RangeError` unless there are words, all of one shape.
   * @param provenLives The fewest lives that win a set of words, by its fingerprint. Such a set is
   * not searched.
   */
  constructor(
    words: readonly string[],
    spelling: Spelling,
    keys = keysFor(words, spelling),
    private readonly provenLives: Readonly<Record<string, number>> = {},
  ) {
    if (new Set(words.map(shapeOf)).size !== 1) {
      throw new RangeError('An adversary needs one or more words, all of the same shape.');
    }
    this.splitter = new Splitter(new WordGroup(words, new Alphabet(keys, spelling)));
  }

  /** Names these words, whatever their order or case. */
  get fingerprint(): string {
    const { group } = this.splitter;
    return group.fingerprintOf(group.all());
  }

  /** The fewest lives with which a fixed amount of search finds a way to win every word. */
  livesToWin(): number {
    const ids = this.splitter.group.all();
    // Less than advice is assured of, so that the coach finds the same way again.
    return this.searchedMisses(ids, this.greedyMisses(ids), ASSURED_WORK / 2) + 1;
  }

  /** The words that give the answer to this key which leaves the player worst off. */
  worstFamily(letter: string, livesLeft: number): string[] {
    const { words, alphabet } = this.splitter.group;
    const guessed = alphabet.numberOf(letter);
    // Grouped by what would show, since `é` and `e` are one key but not one answer.
    const byAnswer = new Map<string, number[]>();
    words.forEach((word, id) => {
      let answer = '';
      slotsOf(word).forEach((character, slot) => {
        if (alphabet.numberOf(character) === guessed) answer += `${slot}${character}`;
      });
      if (!byAnswer.has(answer)) byAnswer.set(answer, []);
      byAnswer.get(answer)!.push(id);
    });

    const families = Array.from(byAnswer, ([answer, members]) => {
      const ids = Int32Array.from(members);
      const cost = answer === '' ? 1 : 0;
      return { ids, cost, greedy: this.greedyMisses(ids) };
    });

    // Worst for a greedy player first, then for the best one. Nobody loses more lives than are left.
    const toll = (cost: number, misses: number) => Math.min(cost + misses, livesLeft);
    const most = families.reduce((top, { cost, greedy }) => Math.max(top, toll(cost, greedy)), 0);
    const tied = families.filter(({ cost, greedy }) => toll(cost, greedy) === most);
    tied.sort((a, b) => b.cost - a.cost || b.ids.length - a.ids.length);
    const work = ASSURED_WORK / tied.length;
    let worst = { ids: tied[0]!.ids, toll: -1 };
    for (const { ids, cost, greedy } of tied) {
      const misses = tied.length > 1 ? this.searchedMisses(ids, greedy, work) : greedy;
      if (toll(cost, misses) > worst.toll) worst = { ids, toll: toll(cost, misses) };
      // The best player never does worse than the greedy one, so no later family can be worse.
      if (worst.toll === most) break;
    }
    return Array.from(worst.ids.sort(), (id) => words[id]!);
  }

  /** The most misses that these words cost the best play that so much work can find. */
  private searchedMisses(ids: WordIds, greedy: number, work: number): number {
    const proven = this.provenLives[this.splitter.group.fingerprintOf(ids)];
    if (proven) return proven - 1;
    const budget = new Budget(work);
    let misses = greedy;
    while (solve(this.splitter, ids, misses, budget, 1).losses === 0) misses--;
    return misses;
  }

  /** The most misses that any of these words costs a player who takes the commonest letter. */
  private greedyMisses(all: WordIds): number {
    let most = 0;
    const open = [{ ids: all, misses: 0 }];
    for (let next; (next = open.pop());) {
      const { ids, misses } = next;
      most = Math.max(most, misses);
      // Each further miss rules out a word.
      if (misses + ids.length - 1 <= most) continue;
      const choice = takeCommonest(this.splitter.choices(ids));
      for (const family of choice ? this.splitter.split(ids, choice.letter).reverse() : []) {
        open.push({ ids: family.ids, misses: misses + family.cost });
      }
    }
    return most;
  }
}

export { shapeOf } from './alphabet';
