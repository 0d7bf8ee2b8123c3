// Run as a child process, since a process cannot change its own time zone under jest.
// At each moment given, it asks for the daily round and gives up two minutes later.
import { Game, inEnglish, loadWords, seededRandom } from 'guess-the-word/engine';
import { daily } from '../daily';

let now;
const words = await loadWords(daily);
const game = new Game({ variant: daily, words, random: seededRandom(1), now: () => now });
const rounds = [];

for (const moment of process.argv.slice(2)) {
  now = new Date(moment);
  if (game.start().refusal) continue;
  now = new Date(now.getTime() + 2 * 60_000);
  const { id, answer, texts } = game.play({ kind: 'reveal' });
  rounds.push({ began: moment, id, answer, title: inEnglish(texts.share[0]) });
}
console.log(JSON.stringify(rounds));
