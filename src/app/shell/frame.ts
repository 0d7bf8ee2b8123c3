import type { CanMatchFn } from '@angular/router';

export const isFramed = window.self !== window.top;

/** Another site could trick a click out of any other page, such as one that deletes results. */
const PUPIL_PAGES = ['class/play', 'class/mine'];

export const isBarredByFrame: CanMatchFn = (_, segments) => {
  const start = segments.slice(0, 2).map(({ path }) => path);
  return isFramed && !PUPIL_PAGES.includes(start.join('/'));
};
