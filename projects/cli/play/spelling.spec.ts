import { PassThrough } from 'node:stream';
import { fileWith, hangman, recorder } from '../spec-helpers/hangman';

describe('a list with no clues', () => {
  const plain = (...flags) => [
    'play',
    'spelling',
    '--file',
    fileWith('said\nhave\nlike\n'),
    ...flags,
  ];

  it('is played whole, and a script is given each word to show', async () => {
    const moves = [':reveal', ':new', ':reveal', ':new', ':reveal'];
    const lines = (await hangman(plain('--json'), moves)).json();
    const answers = lines.flatMap(({ answer }) => answer ?? []);
    expect(answers.toSorted()).toEqual(['have', 'like', 'said']);
    expect(lines.map(({ show }) => show)).toEqual(answers.flatMap((word) => [word, null]));
  });

  it('shows its word on a screen that is gone before the try', async () => {
    const stdin = Object.assign(new PassThrough(), { isTTY: true }).end('\n');
    const { out } = await hangman(plain(), [], { stdin, stdout: recorder({ isTTY: true }) });
    const [before, shown, after] = out.split(/.\[\?1049[hl]/);
    const [word] = shown.match(/said|have|like/);
    expect(before + after).not.toMatch(new RegExp(`: ${word}|m${word}`));
    expect(after).toContain('_');
  });

  it('shows nothing where someone reads it aloud', async () => {
    expect((await hangman(plain('--spoken'))).out).not.toContain('Look at');
  });
});

it('plays --word by its shape alone, in tries and with no gallows', async () => {
  const { out } = await hangman(['play', 'spelling', '--word', "it's"], ['its', 'it’s']);
  expect(out).toMatch(
    /\n_ _ ' _\n\nTries left: 3\n[^]*to check: its[^]*Tries left: 2[^]*Spelled 1 of 1 word\./,
  );
  expect(out).not.toMatch(/Look at this|Guess|[│|]/);
});

it('counts capitals with --capitals-count', async () => {
  const lines = (
    await hangman('play spelling --word Hund --capitals-count --json', ['hund'])
  ).json();
  expect(lines[1]).toMatchObject({ state: 'playing', livesLeft: 2 });
});

it('takes notation in --word, and gives the entry back as it was written', async () => {
  const lines = (await hangman('play word-list --word colour|color --json', ['color'])).json();
  expect(lines).toMatchObject([{ mask: '______' }, { state: 'won', answer: 'colour|color' }]);
});

describe('--direction', () => {
  it('asks for the translation, in its own language', async () => {
    const file = fileWith('der Hund\tсобака\n');
    const command = `play word-list --file ${file} --lang de --direction reverse --json`;
    expect((await hangman(command, ['а', ':suggest'])).json()).toMatchObject([
      { hint: 'der Hund', language: 'ru' },
      { mask: '___а_а' },
      { advice: { candidates: 1 } },
    ]);
  });

  it('says so where there is none', async () => {
    expect((await hangman('play word-list --direction reverse')).err).toContain('no translations');
  });
});
