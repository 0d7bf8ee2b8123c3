// Daily: one word a day, the same for everyone.
import { dayNumber, roundIdOfDay, type RoundView, type Variant } from 'guess-the-word/engine';
import { messages } from './messages';

const SCHEDULES: Record<string, () => Promise<{ default: string[] }>> = {
  en: () => import('./data/schedule.json'),
  es: () => import('./data/es.json'),
  fr: () => import('./data/fr.json'),
  de: () => import('./data/de.json'),
  pt: () => import('./data/pt.json'),
};

const dateOf = ({ options, day }: RoundView) => String(options['date'] || day);

function titleOf(round: RoundView) {
  const date = dateOf(round);
  // A round that was saved with no facts is an English one.
  const { ownWords, language = 'en' } = round.facts;
  if (ownWords) return messages.ownListTitle({ date });
  const isPractice = Boolean(round.options['date']);
  if (language === 'en') return (isPractice ? messages.practiceTitle : messages.title)({ date });
  const values = { date, language: messages.languageName({ code: String(language) }) };
  return (isPractice ? messages.practiceTitleWithLanguage : messages.titleWithLanguage)(values);
}

function outcomeOf({ state, lives, livesLeft }: RoundView) {
  if (state === 'won') return messages.won({ livesLeft, lives });
  return livesLeft === 0 ? messages.lost : messages.gaveUp;
}

export const daily: Variant = {
  id: 'daily',
  name: 'Daily',
  summary: 'One word a day, the same for everyone.',
  instructions: [
    'Guess a letter, or the whole word. The sixth wrong guess loses.',
    'Everyone gets the same word, once. A new one comes at your midnight.',
  ],
  wholeAnswers: true,
  ignoresDeck: true,
  usesHistory: true,
  languages: Object.keys(SCHEDULES),
  options: [{ name: 'date', label: 'Practise another day', type: 'date' }],

  load: async (_, { language = 'en' }) => ({
    words: (await SCHEDULES[language]!()).default,
    language,
  }),

  deal({ entries, options, today, history, language, ownWords }) {
    const oncePerDay = !options['date'] && !ownWords;
    if (oncePerDay && history.some(({ id }) => id === roundIdOfDay(daily.id, today, language))) {
      return { refusal: messages.alreadyPlayed };
    }
    const date = String(options['date'] || today);
    // Days before 1970 are negative, and at() counts those from the end.
    const entry = entries.at(dayNumber(date) % entries.length)!;
    return { ...entry, lives: 6, oncePerDay, facts: { date, language, ownWords } };
  },

  status(round) {
    const date = dateOf(round);
    if (round.facts['ownWords']) return [messages.ownList];
    return [round.options['date'] ? messages.practice({ date }) : messages.wordOfDay({ date })];
  },

  /** One square a guess. It tells neither the letters nor how many places they filled. */
  share(round) {
    const squares = round.turns.map(({ livesLost }) => (livesLost > 0 ? '⬛' : '🟩')).join('');
    return [titleOf(round), outcomeOf(round), squares].filter(Boolean);
  },
};
