// How a class is to play: the form's values, what they start as, and the settings that they give.
import { FormControl, FormGroup } from '@angular/forms';
import { createWordSource, isPresent, type AssignmentSummary } from 'guess-the-word/classroom';
import {
  seededRandom,
  withDefaults,
  type Options,
  type PlayDirection,
  type Variant,
  type WordSet,
} from 'guess-the-word/engine';
import type { Assignment, ClassSettings, PictureName } from 'guess-the-word/records';
import { asField, nextWeekly } from '../dates';

export interface Activity {
  variant: string;
  options: Options;
  lives: number | null;
  hintOnRequest: boolean;
  picture: PictureName;
  strictAccents: boolean;
  capitalsCount: boolean;
  direction: PlayDirection;
}

export type Languages = Omit<WordSet, 'entries'>;
export type ActivityForm = ReturnType<typeof activityForm>;

export const control = <Value>(value: Value) => new FormControl(value, { nonNullable: true });

export function activityForm(activity: Activity) {
  return new FormGroup({
    variant: control(activity.variant),
    options: control(activity.options),
    lives: control(activity.lives),
    hintOnRequest: control(activity.hintOnRequest),
    picture: control(activity.picture),
    strictAccents: control(activity.strictAccents),
    capitalsCount: control(activity.capitalsCount),
    direction: control(activity.direction),
  });
}

export function activityOf(settings: ClassSettings): Activity {
  const { variant, options = {}, lives, hintOnRequest, picture, strictAccents } = settings;
  const { capitalsCount = false, direction = 'forward' } = settings;
  return {
    variant,
    options,
    lives,
    hintOnRequest,
    picture,
    strictAccents,
    capitalsCount,
    direction,
  };
}

export function firstActivity(variants: readonly Variant[], last?: ClassSettings): Activity {
  if (last && variants.some(({ id }) => id === last.variant)) return activityOf(last);
  // Pupils who know a word should be able to say so.
  const variant = variants.find(({ wholeAnswers }) => wholeAnswers === true) ?? variants[0];
  return {
    variant: variant?.id ?? '',
    options: {},
    lives: null,
    hintOnRequest: false,
    // Some schools ban the gallows.
    picture: 'snowman',
    strictAccents: false,
    capitalsCount: false,
    direction: 'forward',
  };
}

/** Only what applies, and differs from the game's own, goes into the link. */
export function settingsOf(
  { options, capitalsCount, direction, ...activity }: Activity,
  variant: Variant | undefined,
  { language, hintLanguage, commaSeparates }: Languages,
): ClassSettings {
  const usual = withDefaults(variant?.options);
  const chosen = Object.entries(options).filter(([name, value]) => value !== usual[name]);
  return {
    ...activity,
    language,
    ...(chosen.length > 0 && { options: Object.fromEntries(chosen) }),
    ...(capitalsCount && variant?.marksSpelling && { capitalsCount }),
    ...(hintLanguage && { hintLanguage }),
    ...(hintLanguage && direction !== 'forward' && { direction }),
    ...(commaSeparates && { commaSeparates }),
  };
}

/** As the game will judge them: without their notation, and on the side that is asked. */
export function countLeftOut(work: Pick<Assignment, 'entries' | 'settings'>, variant?: Variant) {
  if (!variant?.suits) return 0;
  const { playable } = createWordSource({ ...work, variant }, seededRandom(0));
  return work.entries.filter(({ word }) => !playable.has(word)).length;
}

/** The latest work of this kind for these groups, or else the latest that comes closest. */
export function lastLike(
  all: readonly AssignmentSummary[],
  { mode, groupIds }: Pick<Assignment, 'mode' | 'groupIds'>,
): AssignmentSummary | undefined {
  const key = (ids: Assignment['groupIds']) => [...(ids ?? [])].sort().join();
  const fit = (one: AssignmentSummary) =>
    2 * Number(one.mode === mode) + Number(key(one.groupIds) === key(groupIds));
  return all
    .filter(isPresent)
    .sort((one, other) => fit(other) - fit(one) || other.createdAt - one.createdAt)[0];
}

/** Last time's weekday and hour, on a later day than the work opens. Empty if it had none. */
export function usualClosing(last: AssignmentSummary | undefined, endOfFirstDay: number): string {
  if (last?.mode !== 'homework' || last.closesAt === null) return '';
  return asField(nextWeekly(last.closesAt, endOfFirstDay));
}
