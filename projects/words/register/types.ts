import type { Message } from 'guess-the-word/engine';
import type { Column, ReadOptions } from '../reading';

/** What is left out here is worked out from the file. Columns count from 1. */
export interface RegisterOptions extends Pick<
  ReadOptions,
  'separator' | 'header' | 'sheet' | 'sheets' | 'encoding'
> {
  /** The columns that make up a name, in the order in which it is written. */
  nameColumns?: readonly number[];
  /** 0 for none. */
  groupColumn?: number;
  /** 0 for none. */
  idColumn?: number;
}

export interface RegisterPupil {
  name: string;
  group: string | null;
  /** The school's own ID. */
  schoolId: string | null;
}

/** A class register, and how it was read. */
export interface Register {
  ok: true;
  /** In the file's order. Two pupils may have one name. */
  pupils: RegisterPupil[];
  /** The rows that hold text but no pupil, each with the reason. */
  skipped: { line: number; text: Message }[];
  /** Empty where the file is only names, as in `Ana, Ben, Cai`. */
  columns: Column[];
  nameColumns: number[];
  /** 0 if there is none. */
  groupColumn: number;
  /** 0 if there is none. */
  idColumn: number;
  header: boolean;
  /** What the `sheet` option chooses between, and those that were read. */
  sheets: string[];
  sheetsRead: string[];
  noteTexts: Message[];
}
