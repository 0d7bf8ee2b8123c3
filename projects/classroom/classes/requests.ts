// The shape of each request. Anyone may have written one, so all of it is checked and bounded.
import {
  assignmentSchema,
  classFileSchema,
  classLinkSchema,
  classResultSchema,
  sentFields,
  SUPPORTS,
} from 'guess-the-word/records';
import * as v from 'valibot';
import { LIMITS } from '../limits';
import type { ClassRequest, ClassRequestName } from './home';

const { id, name, time } = sentFields;
const inClass = { classId: id };
const goKey = { ...inClass, assignmentId: id, id };
const filter = v.object({
  ...inClass,
  assignmentIds: v.optional(v.array(id)),
  pupilId: v.optional(id),
});
const pupils = v.array(v.object({ id, name, group: v.nullable(name), schoolId: v.nullable(name) }));
const changeable = v.pick(assignmentSchema, [
  'name',
  'settings',
  'entries',
  'source',
  'groupIds',
  'day',
  'opensAt',
  'closesAt',
  'readTo',
]);
const fixed = v.pick(assignmentSchema, ['id', 'activity', 'mode', 'seconds', 'scheme', 'friends']);
const teams = v.pipe(
  v.number(),
  v.integer(),
  v.minValue(0),
  v.notValue(1),
  v.maxValue(LIMITS.teams),
);
const removal = v.object({
  what: v.variant('kind', [
    v.object({ kind: v.literal('class'), ...inClass }),
    v.object({ kind: v.picklist(['pupil', 'assignment']), ...inClass, id }),
    v.object({ kind: v.literal('go'), ...goKey }),
  ]),
});

export const CLASS_REQUESTS: {
  [Name in ClassRequestName]: v.GenericSchema<unknown, ClassRequest<Name>>;
} = {
  classes: v.object({}),
  class: v.object(inClass),
  assignment: v.object({ ...inClass, id }),
  scores: filter,
  marks: filter,
  createClass: v.object({ ...inClass, name, pupils }),
  changeClass: v.object({ ...inClass, name: v.optional(name), downloadedAt: v.optional(time) }),
  savePupils: v.object({ ...inClass, pupils }),
  practice: v.object(inClass),
  setSupport: v.object({
    ...inClass,
    pupilIds: v.array(id),
    support: v.picklist(SUPPORTS),
    isOn: v.boolean(),
  }),
  endTest: v.object({ ...inClass, id }),
  giveBack: v.object({ ...inClass, id }),
  overrule: v.object({ ...goKey, word: v.string(), isRight: v.boolean() }),
  renameGroup: v.object({ ...inClass, id, name }),
  setWork: v.object({
    classId: v.nullable(id),
    work: v.array(v.object({ ...changeable.entries, ...fixed.entries, teams })),
  }),
  changeWork: v.object({
    ...inClass,
    changes: v.array(v.object({ ...v.partial(changeable).entries, id })),
  }),
  moveWork: v.object({ ...inClass, id, toClassId: id }),
  adoptLink: v.object({ link: classLinkSchema }),
  addResults: v.object({ results: v.array(classResultSchema) }),
  matchGo: v.object({ ...goKey, pupilId: v.nullable(id) }),
  remove: removal,
  restore: removal,
  erase: removal,
  exportClass: v.object(inClass),
  importPart: v.object({ file: classFileSchema, into: v.optional(id) }),
};
