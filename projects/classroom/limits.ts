/** Each is far above what a school behind one address needs. */
export const LIMITS = {
  /** Of one message, in bytes. The largest is a list. */
  messageBytes: 500_000,
  /** From one connection. A teacher's page asks about each of their classes at once. */
  messagesASecond: 30,
  classRequestsASecond: 300,
  /** From one address. Join codes, cards and passphrases are each counted apart. */
  wrongCodesAMinute: 600,
  /** Phrases and invitations, from one connection. */
  wrongPhrasesAMinute: 10,
  /** Teachers, and games with a key of their own, from one address. */
  newcomersAnHour: 600,
  teachers: 10_000,
  /** Those of no teacher's. */
  games: 10_000,
  guestsAGame: 200,
  claimsASeat: 10,
  /** One more signs out the oldest. */
  devicesATeacher: 100,
  devicesAPupil: 20,
  tabletsAClass: 100,
  listsATeacher: 1000,
  mediaBytesATeacher: 200_000_000,
  wordsAPupil: 10_000,
  daysToAcceptInvitation: 14,
  goesAPupil: 20,
  wordsAList: 500,
  /** Moves that one pupil may make on one word. */
  movesAWord: 300,
  teams: 6,
  shortestClock: 5,
  longestClock: 600,
  /** How many days ahead work may open or close. A scheme set in June runs to the next July. */
  daysAhead: 400,
  /** After the last use of a class, or of a game with marks, unless the server says otherwise. */
  daysToKeep: 400,
  /** How long what is removed, or has expired, can be brought back. */
  daysToRestore: 30,
  classesATeacher: 100,
  pupilsAClass: 300,
  groupsAClass: 30,
  assignmentsAClass: 1000,
} as const;
