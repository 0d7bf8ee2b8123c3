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
  /** How many days ahead work may open or close. A scheme set in June runs to the next July. */
  daysAhead: 400,
  /** How long what is removed, or has expired, can be brought back. */
  daysToRestore: 30,
  classesATeacher: 100,
  pupilsAClass: 300,
  groupsAClass: 30,
  assignmentsAClass: 1000,
} as const;
