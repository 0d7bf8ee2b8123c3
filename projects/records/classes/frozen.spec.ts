// What earlier releases sent and stored. Add samples; never change one.
import classes from '../fixtures/classes-1.json';
import first from '../fixtures/links-1.json';
import second from '../fixtures/links-2.json';
import { readClassLink, runKeyOf, writeClassLink } from '../links/class-link';
import { classResultFormat } from '../links/class-result';
import { readResultCodes } from '../links/result-code';
import { assignmentFormat, assignmentIn, linkOf } from './assignment';
import { markbookOf } from './markbook';
import { pupilFormat, pupilRunFormat } from './pupil';
import { schoolClassFormat } from './school-class';

const stored = (format) => classes.find((sample) => sample.format === format.name);

test.each([assignmentFormat, schoolClassFormat, pupilFormat, pupilRunFormat, classResultFormat])(
  'a stored $name still opens',
  (format) => expect(format.read(stored(format))).toEqual({ ok: true, value: stored(format).data }),
);

test('a stored result is still matched to its pupil', () => {
  const [group, assignment, result] = [schoolClassFormat, assignmentFormat, classResultFormat].map(
    (format) => stored(format).data,
  );
  expect(markbookOf(group, [assignment], [result]).pupils).toMatchObject([
    { name: 'Ana Ruiz', tries: [[]] },
    { name: 'Zoë Adams', tries: [[{ number: 2, guessed: 1 }]] },
  ]);
});

test('a link and a code of version 2 still open', () => {
  const { classLink, resultCode } = second;
  expect(readClassLink(classLink.text)).toEqual({ ok: true, value: classLink.value });
  expect(runKeyOf(readClassLink(classLink.text).value)).toBe(classLink.runKey);
  expect(readResultCodes(resultCode.text)).toMatchObject([{ value: resultCode.value }]);
});

test('a link of version 1 finds its saved run, also when it is shared again', () => {
  const link = readClassLink(first.classLink.text).value;
  const again = readClassLink(writeClassLink(linkOf(assignmentIn(link, 0))).text).value;
  expect([runKeyOf(link), runKeyOf(again)]).toEqual(['my29fw', 'my29fw']);
});

test('a code of version 1 opens in the markbook of its link', () => {
  const assignment = assignmentIn(first.classLink.value, 0);
  const [{ value }] = readResultCodes(first.resultCode.text);
  expect(markbookOf(undefined, [assignment], [value]).pupils).toMatchObject([
    { name: 'Zoë', tries: [[{ guessed: 2 }]] },
  ]);
});
