// What earlier releases sent and stored. Add samples; never change one.
import classes from '../fixtures/classes-1.json';
import classFile from '../fixtures/class-file-1.json';
import records from '../fixtures/class-records-1.json';
import first from '../fixtures/links-1.json';
import second from '../fixtures/links-2.json';
import { readClassLink, runKeyOf, writeClassLink } from '../links/class-link';
import { classResultFormat } from '../links/class-result';
import { readResultCodes } from '../links/result-code';
import { assignmentFormat, assignmentIn, linkOf } from './assignment';
import { classFileFormat } from './class-file';
import { goFormat } from './go';
import { pupilFormat, pupilRunFormat } from './pupil';
import { rosterAssignmentFormat, rosterClassFormat } from './roster-records';
import { schoolClassFormat } from './school-class';

const stored = (format) =>
  [...classes, ...records, classFile].find((sample) => sample.format === format.name);

test.each([
  rosterAssignmentFormat,
  rosterClassFormat,
  schoolClassFormat,
  assignmentFormat,
  goFormat,
  classFileFormat,
  pupilFormat,
  pupilRunFormat,
  classResultFormat,
])('a stored $name still opens', (format) =>
  expect(format.read(stored(format))).toEqual({ ok: true, value: stored(format).data }),
);

test('a link and a code of version 2 still open', () => {
  const { classLink, resultCode } = second;
  expect(readClassLink(classLink.text)).toEqual({ ok: true, value: classLink.value });
  expect(runKeyOf(readClassLink(classLink.text).value)).toBe(classLink.runKey);
  expect(readResultCodes(resultCode.text)).toMatchObject([{ value: resultCode.value }]);
});

test('a link of version 1 finds its saved run, also when it is shared again', () => {
  const link = readClassLink(first.classLink.text).value;
  const again = readClassLink(
    writeClassLink(linkOf({ ...assignmentIn(link), day: '2027-01-11' })).text,
  ).value;
  expect([runKeyOf(link), runKeyOf(again)]).toEqual(['my29fw', 'my29fw']);
});
