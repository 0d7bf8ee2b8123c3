import type { Activity } from 'guess-the-word/records';

/** The whole address of one of the class pages, to be opened on another device. */
export function addressOf(path: string, site = location.href): string {
  return new URL(`#/class/${path}`, site).href;
}

/** Stands in a markbook's address for the assignments that have no class. */
export const NO_CLASS = 'none';

export const classPath = (classId: string) => ['/class', classId];
export const workPath = (classId: string, id: string) => ['/class', classId, 'work', id];
export const markbookPath = (classId: string) => ['/class/markbook', classId];

/** Where a pupil does this work. */
export function pathOf({ activity, code }: { activity: Activity; code: string }): string[] {
  return { play: ['/join', code], practise: ['/me/practice'], test: ['/me/test', code] }[activity];
}
