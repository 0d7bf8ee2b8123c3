import * as v from 'valibot';
import { defineStoredFormat, keepLater } from '../format';

/** A link as the first release kept it. It opens as an assignment under no class. */
export interface SharedList {
  /** Milliseconds since 1970. */
  savedAt: number;
  name: string;
  /** As `writeClassLink` gave it. */
  link: string;
}

export const sharedListFormat = defineStoredFormat<SharedList>({
  name: 'shared-list',
  schema: v.object({ savedAt: v.number(), name: v.string(), link: v.string() }),
  merge: keepLater,
});
