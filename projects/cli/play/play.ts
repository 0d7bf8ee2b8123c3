// `hangman play`: a game in the terminal, for a person or for a script.
import {
  Game,
  loadKnownWords,
  loadWords,
  seededRandom,
  variantTexts,
  withDefaults,
  type Options,
  type Variant,
  type WordSet,
} from 'guess-the-word/engine';
import type { PlayFlags } from '../command-line/flags';
import { messages as usage } from '../command-line/messages';
import { messages as common } from '../messages';
import { unlessStuck } from '../plugins';
import type { Terminal } from '../terminal/terminal';
import { namesOf, withPlayersNamed } from './board';
import { playJson } from './json-game';
import { messages as m } from './messages';
import { Session } from './session';
import { playText } from './text-game';

export async function play(
  variant: Variant,
  given: Options,
  flags: PlayFlags,
  terminal: Terminal,
): Promise<void> {
  const options = withDefaults(variant.options, withPlayersNamed(variant, given, terminal.say));
  const hasOwnWords = flags.word !== undefined || flags.file !== undefined;
  const loaded = hasOwnWords
    ? await playersWords(variant, given, flags, terminal)
    : await variantsWords(variant, options, flags, terminal);

  // A round with the player's own words is no part of the variant's history.
  // Nor is one whose word a seed chooses.
  const isSeeded = variant.usesHistory && !variant.ignoresDeck && flags.seed !== undefined;
  const words = isSeeded ? { ...loaded, own: true } : loaded;
  const isKept = variant.usesHistory && !hasOwnWords && words === loaded;
  const language = flags.lang && words.language !== 'en' ? words.language : null;
  const name = { variant: variant.id, language, options };
  const store = isKept ? new (await import('../saves/store')).Store(name, words, terminal) : null;

  const game = new Game({
    variant,
    words,
    options,
    settings: {
      language: flags.lang,
      strictAccents: flags.strictAccents,
      players: flags.players === undefined ? undefined : namesOf(flags.players, terminal.say),
      capitalsCount: flags.capitalsCount,
      direction: flags.direction,
      timeScale: flags.timeScale,
    },
    random: seededRandom(flags.seed ?? Math.floor(Math.random() * 2 ** 32)),
    now: terminal.runtime.now,
    ...store?.load(),
  });
  store?.follow(game);
  const session = new Session(game, words, store, terminal.say, flags.word === undefined);
  for (const spoken of [flags.lang ?? words.language, words.hintLanguage ?? []].flat())
    await loadKnownWords(variant, spoken);
  const first = session.begin();
  const { leftOut } = first.view.match;
  if (leftOut > 0) terminal.warn(m.leftOut({ count: leftOut }));
  if (flags.timeScale !== undefined && !mayHaveClock(game)) terminal.warn(m.noClock);
  if (flags.direction && !words.hintLanguage) terminal.warn(m.noTranslations);
  if (flags.capitalsCount && !variant.marksSpelling) terminal.warn(m.noMarking);
  await (flags.json ? playJson : playText)(session, first, terminal);
}

/** A round has one from its deal, or gets one from an effect. */
function mayHaveClock({ saved, variant }: Game): boolean {
  return Boolean(
    saved.round?.clock ?? variant.effect ?? variant.actions?.find(({ effect }) => effect),
  );
}

async function playersWords(
  variant: Variant,
  given: Options,
  flags: PlayFlags,
  terminal: Terminal,
): Promise<WordSet> {
  const other = flags.file === undefined ? '--word' : '--file';
  for (const { name, choosesWords } of variant.options ?? []) {
    if (choosesWords && given[name] !== undefined) {
      terminal.warn(usage.noEffectWith({ flag: `--${name}`, other }));
    }
  }
  return (await import('../lists/own-words')).ownWords(flags, terminal);
}

async function variantsWords(
  variant: Variant,
  options: Options,
  { lang }: PlayFlags,
  terminal: Terminal,
): Promise<WordSet> {
  const loading = loadWords(variant, options, { language: lang });
  const words = await unlessStuck(
    loading,
    common.wordsNeverLoad({ variant: variant.id }),
    terminal.runtime,
  );
  if (lang && new Intl.Locale(lang).language !== new Intl.Locale(words.language).language) {
    const [wanted, language] = [
      terminal.nameOfLanguage(lang),
      terminal.nameOfLanguage(words.language),
    ];
    terminal.warn(m.noWordsIn({ game: variantTexts(variant).name, wanted, language }));
  }
  return words;
}
