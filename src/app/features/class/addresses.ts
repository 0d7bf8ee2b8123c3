/** The whole address of one of the class pages, to be opened on another device. */
export function addressOf(path: string, site = location.href): string {
  return new URL(`#/class/${path}`, site).href;
}

/** Stands in a markbook's address for the assignments that have no class. */
export const NO_CLASS = 'none';

export const classPath = (classId: string) => ['/class', classId];
export const workPath = (classId: string, id: string) => ['/class', classId, 'work', id];
export const markbookPath = (classId: string) => ['/class/markbook', classId];
