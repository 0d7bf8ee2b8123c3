import type { Round } from 'guess-the-word/engine';
import * as v from 'valibot';
import { defineFormat } from './format';
import { round } from './save';

/** One round with its answer, as the inspector saves it for a bug report. */
export const roundFileFormat = defineFormat<{ variant: string; round: Round }>(
  'round-file',
  v.object({ variant: v.string(), round }),
);
