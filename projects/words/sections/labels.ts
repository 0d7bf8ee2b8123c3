// What the name of a section says: “Week 3”, “Autumn term”, “Red group”.

const either = (names: string) => names.replaceAll(' ', '|');

/** What a scheme counts its lists in, in English and the most taught languages. */
export const PERIOD_NAMES =
  'week wk unit lesson chapter module list semana semaine woche settimana tydzień vecka viikko uge uke ' +
  'hafta неделя тиждень εβδομάδα الأسبوع أسبوع unidad unité einheit unidade unità lección leçon lektion ' +
  'lição lezione lekcja урок الدرس الوحدة capítulo chapitre kapitel capitolo hoofdstuk rozdział розділ lista liste';
export const GROUP_NAMES =
  'group groupe gruppe grupo gruppo groep grupa группа група المجموعة مجموعة';
/** With a number these too head a list, but a column of this name need not. */
const NUMBERED = 'set day part section stage step test topic term';
const TERMS = 'autumn fall winter spring summer michaelmas lent';
const NUMBER_WORDS = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');

const PERIOD = new RegExp(
  String.raw`(?<![\p{L}\d])(?:(?<unit>${either(`${PERIOD_NAMES} ${NUMBERED}`)})[ ._#-]{0,2}(?<number>\d{1,3}(?!\d)|(?:${NUMBER_WORDS.join('|')})(?!\p{L}))|(?<ordinal>\d{1,2})(?:\.|st|nd|rd|th) (?<after>week|woche|hafta))|第(?<han>\d{1,3})(?<hanUnit>[週周課课])`,
  'giu',
);
/** What may come before the week in a heading: “Year 3 spellings, autumn term, week 1”. */
const LEAD_IN = new RegExp(
  String.raw`^(?:(?:${either(`${TERMS} ${GROUP_NAMES}`)}|\p{L}+ group|year|y|grade|class|term|half|spellings?|words?|vocab(?:ulary)?|for|homework|\d+[a-z]?)[ ,:./–—-]*){0,8}$`,
  'iu',
);
const TERM = new RegExp(
  String.raw`^(?:${either(TERMS)})(?: term| semester| \d| half)|^(?:term|semester|trimestre|quarter|halbjahr) \w+$`,
  'i',
);
const SEASON = new RegExp(`^(?:${either(TERMS)})$`, 'i');
const GROUP = new RegExp(
  String.raw`(?:^|[(,:·–—-] ?|\d )(?:(?:${either(GROUP_NAMES)})(?:: ?| )(?<after>[\p{L}\d]{1,20})|(?<before>[\p{L}\d]{1,20}) group)(?: ?[):,·–—-]|$)`,
  'iu',
);

export interface Period {
  /** Such as `week`, in lower case. */
  unit: string;
  number: number;
  /** Where it starts and ends in the text. */
  start: number;
  end: number;
}

/** The numbered weeks, units and lessons that a text names. */
export function periodsIn(text: string): Period[] {
  // `matchAll` would copy the long pattern for every line of a file.
  const matches: RegExpExecArray[] = [];
  for (let match; (match = PERIOD.exec(text));) matches.push(match);
  return matches.map(({ groups = {}, index, 0: whole }) => {
    const number = (groups['number'] ?? groups['ordinal'] ?? groups['han']!).toLowerCase();
    return {
      unit: (groups['unit'] ?? groups['after'] ?? groups['hanUnit']!).toLowerCase(),
      number: NUMBER_WORDS.indexOf(number) + 1 || Number(number),
      start: index,
      end: index + whole.length,
    };
  });
}

/** The period of a text that reads as its heading: “Week 3: silent b”, but not “a week 3 test”. */
export function headingPeriod(text: string): Period | undefined {
  const periods = periodsIn(text);
  const [first, last] = [periods[0], periods.at(-1)!];
  if (!first || first.start > 50 || !LEAD_IN.test(text.slice(0, first.start))) return undefined;
  const isProse = /^ \p{L}.* .* .*[.!?]$/u.test(text.slice(last.end));
  return isProse ? undefined : last;
}

/** “Autumn term”. A season alone is also a word, and so is only a term where a section has it as its name. */
export const isTerm = (text: string) => TERM.test(text);
export const isTermOrSeason = (text: string) => TERM.test(text) || SEASON.test(text);

/** `Red` in “Red group”, “Group: Red” or “Week 1 (Red group)”. Not `age` in “age group”. */
export function groupIn(text: string): string | undefined {
  const { before, after } = GROUP.exec(text)?.groups ?? {};
  const name = before ?? after;
  return name && !/^\p{Ll}/u.test(name) ? name : undefined;
}

/** Whether it names a part of a scheme, rather than a topic. */
export function isSchemeLabel(text: string): boolean {
  return headingPeriod(text) !== undefined || isTerm(text) || groupIn(text) !== undefined;
}

const PERIOD_NAME = new RegExp(
  String.raw`^(${either(PERIOD_NAMES)})(?:[ _]?(?:no\.?|nr\.?|number|#))?$`,
  'iu',
);
const GROUP_NAME = new RegExp(`^(?:spelling |ability )?(?:${either(GROUP_NAMES)}|set)$`, 'iu');

/** `week`, for a column that is called “Week” or “Week no.”. */
export const periodNamed = (name: string) => PERIOD_NAME.exec(name)?.[1]?.toLowerCase();
export const isGroupName = (name: string) => GROUP_NAME.test(name);
/** Groups are often called so. */
export const isColour = (text: string) =>
  /^(red|blue|green|yellow|orange|purple|pink|gold|silver|bronze)$/i.test(text);
