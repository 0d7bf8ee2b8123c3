/** Each is far above what a school behind one address needs. */
export const LIMITS = {
  /** Of one message, in bytes. The largest is a list. */
  messageBytes: 500_000,
  /** From one connection. */
  messagesASecond: 30,
  /** Wrong codes, keys and passphrases from one address. */
  wrongCodesAMinute: 600,
  /** From one address. */
  newGamesAnHour: 600,
  pupilsAGame: 200,
  games: 10_000,
  wordsAList: 500,
  /** Moves that one pupil may make on one word. */
  movesAWord: 300,
  teams: 6,
  shortestClock: 5,
  longestClock: 600,
  /** How many days ahead homework may close. */
  daysOpen: 365,
} as const;
