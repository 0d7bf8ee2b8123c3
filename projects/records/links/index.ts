// What travels as text: class links, challenges and result codes.
export { readChallenge, writeChallenge, type Challenge } from './challenge';
export { fingerprintOf } from './checksum';
export {
  classLinkFormat,
  classLinkSchema,
  isSameRun,
  MAX_CLASS_LIVES,
  readClassLink,
  runKeyOf,
  writeClassLink,
  type ClassLink,
  type ClassSettings,
} from './class-link';
export {
  classResultFormat,
  classResultOf,
  classResultSchema,
  listIdOf,
  markedWords,
  type ClassResult,
  type Mark,
} from './class-result';
export { readResultCodes, writeResultCode } from './result-code';
export { MAX_NAME_LENGTH } from './sent-fields';
export * as sentFields from './sent-fields';
export { sharedListFormat, type SharedList } from './shared-list';
