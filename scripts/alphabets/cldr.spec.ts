import committed from '../../projects/engine/spelling/alphabets.json';
import { alphabetsFromCldr } from './cldr';

it('has a table of alphabets that is current: `npm run alphabets` writes it', () => {
  expect(committed).toEqual(alphabetsFromCldr());
});
