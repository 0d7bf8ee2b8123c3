// Works out what takes too long while someone waits: the coach's openings for the dictionary, and
// the fewest lives for evil's deals and first answers. Run it whenever the dictionary or the search
// changes.
import { writeFileSync } from 'node:fs';
import { Adversary } from '../projects/solver/adversary';
import { NO_LETTER } from '../projects/solver/alphabet';
import { Search } from '../projects/solver/search';
import { lookUpOrSolve, openingKey } from '../projects/solver/solve';
import type { WordIds } from '../projects/solver/word-group';
import { WordIndex } from '../projects/solver/word-index';
import { loadDictionary } from '../projects/variants/dictionary/dictionary';
import { EVIL_LENGTHS } from '../projects/variants/evil/evil';

/** Word list and daily give six lives, and classic's levels give the rest. */
const LIVES = [6, 7, 8, 9];
/** Evil searches a smaller family quickly enough. */
const LARGE_FAMILY = 150;
const ENGLISH = { language: 'en', strictAccents: false };

const words = (await loadDictionary()).map(({ word }) => word);
const index = new WordIndex(words, ENGLISH);
const openings: Record<string, [string, number]> = {};
const evilLives: Record<string, number> = {};

for (const { splitter, ids: all } of index.starts()) {
  const { length } = splitter.group.words[0]!;
  const exact = new Search(splitter, Infinity);

  /** Follows the coach's advice to every word, and notes each answer that it could not prove. */
  const cover = (ids: WordIds, lives: number): void => {
    const candidates = { splitter, ids };
    if (ids.length <= lives || lives === 0) return;
    // A copy, as the work that a search takes depends on the order, and players meet them sorted.
    const quick = lookUpOrSolve(openings, { splitter, ids: ids.toSorted() }, lives);
    const { letter, losses } = quick.proven ? quick : exact.best(ids, lives);
    if (letter === NO_LETTER) return;
    if (!quick.proven) {
      openings[openingKey(candidates, lives)] = [index.alphabet.keys[letter]!, losses];
    }
    for (const family of splitter.split(ids, letter)) cover(family.ids, lives - family.cost);
  };

  const proveLives = (ids: WordIds): number => {
    let lives = 1;
    while (exact.best(ids, lives, 1).losses > 0) lives++;
    return (evilLives[splitter.group.fingerprintOf(ids)] = lives);
  };

  /** The table is part of the first download, so it gets only the families that evil asks about. */
  const proveFirstAnswers = (lives: number): void => {
    const { group } = splitter;
    group.alphabet.keys.forEach((key, letter) => {
      const onRequest = {};
      for (const { ids } of splitter.split(all, letter)) {
        if (ids.length < LARGE_FAMILY) continue;
        Object.defineProperty(onRequest, group.fingerprintOf(ids), { get: () => proveLives(ids) });
      }
      new Adversary(group.words, ENGLISH, undefined, onRequest).worstFamily(key, lives);
    });
  };

  for (const lives of LIVES) cover(all, lives);
  let note = '';
  if (EVIL_LENGTHS.includes(length)) {
    const lives = proveLives(all);
    cover(all, lives);
    proveFirstAnswers(lives);
    note = `, and evil gives ${lives} lives`;
  }
  console.log(`${all.length} words of ${length} letters${note}`);
}

writeFileSync('projects/variants/dictionary/data/openings.json', `${JSON.stringify(openings)}\n`);
writeFileSync('projects/variants/evil/data/lives.json', `${JSON.stringify(evilLives)}\n`);
console.log(`${Object.keys(openings).length} openings`);
