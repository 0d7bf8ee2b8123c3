export { readPackageMedia } from './anki/media';
export { checkEntry, type EntryCheck, type EntryProblem } from './check-entry';
export { cleanText } from './clean-text';
export { cleanEntries } from './collector';
export { describeReading, readingText } from './describe-reading';
export { LIMITS } from './limits';
export { isPicture } from './picture';
export { readRegister } from './register/read-register';
export { readWords } from './read-words';
export type {
  Aside,
  Column,
  Format,
  How,
  Layout,
  ReadError,
  ReadErrorCode,
  Reading,
  ReadOptions,
  Section,
  Skipped,
  Suggestion,
} from './reading';
export { readError } from './refusal';
export { WordList } from './word-list';
export { writeCsv, writeWords } from './write-words';
export type { Register, RegisterOptions, RegisterPupil } from './register/types';
