import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileWith, hangman, newFolder } from './spec-helpers/hangman';

const catalogueFolder = newFolder();
writeFileSync(join(catalogueFolder, 'fr.json'), 'Only the chosen catalogue is read.');
writeFileSync(
  join(catalogueFolder, 'es.json'),
  JSON.stringify({
    'classic.name': 'Clásico',
    'turn.miss': 'No hay {letter}.',
    'terminal.error': 'fallo: {cause}',
    'terminalPlay.askLetter': 'Di una letra:',
    'terminalPlay.yes': 'sí',
    'usage.optionsHeading': 'Opciones:',
    'usage.helpFlag': 'muestra la ayuda',
    'usage.unknownFlag': '{flag} no existe',
    'usage.missingArgument': 'falta {name}',
    'usage.missingValue': '{flag} pide un valor',
    'usage.excessArguments': 'sobra algo tras {command}',
    'usage.invalidValue': '{value} no vale.',
    'usage.mustBeNumber': 'De {min} a {max}.',
  }),
);
const spanish = (args, lines = []) =>
  hangman(`--interface es-MX ${args}`, lines, { catalogueFolder });

test('a game is worded from the catalogue, and takes its word for “yes”', async () => {
  const { out } = await spanish('play classic --word A', ['x', 'a', 's', 'a', 'y']);
  expect(out).toMatch(/Clásico[^]*Di una letra: x\nNo hay X\./);
  expect(out.match(/Di una letra/g)).toHaveLength(4);
});

test('JSON keeps its keys, and it is English unless told', async () => {
  const args = 'play classic --word A --json';
  const english = (
    await hangman(args, ['x'], { catalogueFolder, env: { LANG: 'es_ES' } })
  ).json()[1];
  expect(english.message).toBe('No X in the word.');
  expect((await spanish(args, ['x'])).json()[1]).toEqual({ ...english, message: 'No hay X.' });
});

test('so is the help', async () => {
  expect((await spanish('play --help')).out).toMatch(/Opciones:[^]*muestra la ayuda/);
});

test.each([
  ['play classic --json --bogus', '--bogus no existe'],
  ['words', 'falta path'],
  ['play classic --level', '--level pide un valor'],
  [`words ${fileWith('cat')} more`, 'sobra algo tras words'],
  ['rate --lives 0', '0 no vale. De 1 a 99.'],
])('and the error of wrong call %#', async (args, cause) => {
  expect(await spanish(args)).toMatchObject({ status: 2, err: `fallo: ${cause}\n` });
});

test('an unknown code is told which there are', async () => {
  const { err } = await hangman('variants --interface xx', [], { catalogueFolder });
  expect(err).toContain('en, es and fr');
});
