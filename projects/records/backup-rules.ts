import { losesPlay, mergeMatches, mergeSaves } from './backup-games';
import { canonical, earlierResult, later, ours, rule, type MergeRule } from './backup-merge';
import { assignmentFormat, mergeAssignments } from './classes/assignment';
import { mergePupilRuns, pupilFormat, pupilRunFormat } from './classes/pupil';
import { mergeClasses, schoolClassFormat } from './classes/school-class';
import { duelFormat } from './duel';
import { learnLogFormat, mergeLearnLogs } from './learn/log';
import { learnPlanFormat, mergeLearnPlans } from './learn/plan';
import { classResultFormat } from './links/class-result';
import { sharedListFormat } from './links/shared-list';
import { listFormat, mergeLists } from './list';
import { hostedGameFormat, keptSeatFormat } from './live';
import { mergePreferences, preferencesFormat, type Choices, type Preferences } from './preferences';
import { resultFormat } from './result';
import { reviewFormat } from './review';
import { saveFormat } from './save';
import { stumpFormat } from './stump';
import { trashFormat } from './trash';

export { canonical, type MergeRule } from './backup-merge';

/** Every stored format, and what an import does where this device has the same record. */
export const MERGE_RULES: readonly MergeRule[] = [
  // Results come first: a game's totals grow by those that are new here.
  rule(resultFormat, earlierResult),
  rule(saveFormat, mergeSaves, losesPlay),
  rule(reviewFormat, ours, () => false),
  rule(duelFormat, mergeMatches),
  rule(stumpFormat, mergeMatches),
  rule(listFormat, mergeLists),
  rule(preferencesFormat, mergePreferences, losesChoice),
  rule(schoolClassFormat, mergeClasses),
  rule(assignmentFormat, mergeAssignments),
  rule(sharedListFormat, later),
  rule(classResultFormat, ours),
  rule(pupilFormat, later),
  rule(pupilRunFormat, mergePupilRuns),
  rule(learnLogFormat, mergeLearnLogs, () => false),
  rule(learnPlanFormat, mergeLearnPlans, () => false),
  rule(keptSeatFormat, ours, () => false),
  rule(hostedGameFormat, ours, () => false),
  rule(trashFormat, ours, () => false),
];

/** A default that was never chosen is no loss. */
function losesChoice(side: Preferences, merged: Preferences): boolean {
  const chosen = Object.keys(side.chosenAt) as (keyof Choices)[];
  return chosen.some((name) => canonical(side[name]) !== canonical(merged[name]));
}
