import { inject, Injector } from '@angular/core';
import type { ResolveFn } from '@angular/router';
import type { Entry } from 'guess-the-word/engine';

/** A link holds no recording or photo, so the teacher's own page names the work that has them. */
export const entriesWithMedia: ResolveFn<readonly Entry[] | undefined> = async ({
  queryParams,
}) => {
  const { class: classId, work: id } = queryParams;
  if (!classId || !id) return undefined;
  const injector = inject(Injector);
  const { ClassHomes } = await import('../home/class-homes');
  const reply = await injector.get(ClassHomes).request('assignment', { classId, id });
  return reply.ok ? reply.assignment.entries : undefined;
};
