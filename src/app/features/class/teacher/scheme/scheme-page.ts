import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  input,
  resource,
  signal,
  untracked,
} from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { FormControl, FormGroup, FormRecord, Validators } from '@angular/forms';
import { Router, RouterLink } from '@angular/router';
import {
  DAY,
  HOMEWORK,
  inParts,
  isPresent,
  LIMITS,
  newId,
  problem,
  type NewAssignment,
} from 'guess-the-word/classroom';
import { dayOf } from 'guess-the-word/engine';
import type { Assignment } from 'guess-the-word/records';
import { map } from 'rxjs';
import { SayPipe } from '../../../../core/languages/say-pipe';
import { CheckboxField } from '../../../../shared/fields/checkbox-field';
import { DateField } from '../../../../shared/fields/date-field';
import { FORMS } from '../../../../shared/fields/forms';
import { SelectField, type Choice } from '../../../../shared/fields/select-field';
import { Action, sendEach } from '../../action';
import { classPath } from '../../addresses';
import { DayPipe } from '../../day-pipe';
import { ClassHomes } from '../../home/class-homes';
import { messages as common } from '../../messages';
import { NotHere } from '../../not-here';
import { ServerLists } from '../account/server-lists';
import { addDays, mondayOf } from '../dates';
import { watchClass } from '../watch-class';
import {
  activityForm,
  control,
  countLeftOut,
  firstActivity,
  lastLike,
  settingsOf,
} from '../work/activity';
import { ActivityFields } from '../work/activity-fields';
import { GroupsField } from '../work/groups-field';
import { messages as workMessages } from '../work/messages';
import { WordSources, type ListChoice } from '../work/word-sources';
import { groupNames } from '../work/work-list';
import { messages as m } from './messages';
import { listsByWeek, planWeeks } from './plan';

const [EVERYONE, NOBODY] = ['everyone', 'nobody'];
const OPEN_WEEKS: Choice<number | null>[] = [
  ...[1, 2].map((count) => ({ value: count, label: m.weeks({ count }) })),
  { value: null, label: m.noClosing },
];

@Component({
  selector: 'app-scheme-page',
  imports: [
    ActivityFields,
    CheckboxField,
    DateField,
    DayPipe,
    FORMS,
    GroupsField,
    NotHere,
    RouterLink,
    SayPipe,
    SelectField,
  ],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './scheme-page.html',
  styleUrls: ['../teacher.css', './calendar.css'],
})
export class SchemePage {
  readonly classId = input.required<string>();
  /** The id that the scheme's lists share. */
  readonly folder = input<string>();

  protected readonly m = m;
  protected readonly c = common;
  protected readonly w = workMessages;
  protected readonly classPath = classPath;
  protected readonly openWeeks = OPEN_WEEKS;
  protected readonly setting = new Action();
  protected readonly watched = watchClass(this.classId);
  protected readonly sources = inject(WordSources);
  private readonly homes = inject(ClassHomes);
  private readonly router = inject(Router);
  private readonly serverLists = inject(ServerLists);
  /** Made once, so that pressing again after a cut network sets only what is missing. */
  private readonly schemeId = newId();

  protected readonly form = new FormGroup({
    start: new FormControl(mondayOf(addDays(dayOf(new Date()), 6)), {
      nonNullable: true,
      validators: Validators.required,
    }),
    openWeeks: control<number | null>(1),
    /** For lists that name no group. */
    groupIds: control<Assignment['groupIds']>(null),
    /** By the file's name for each group. */
    targets: new FormRecord<FormControl<string | null>>({}),
    activity: activityForm(firstActivity(this.sources.variants)),
  });
  private readonly value = toSignal(
    this.form.valueChanges.pipe(map(() => this.form.getRawValue())),
    {
      initialValue: this.form.getRawValue(),
    },
  );
  private readonly leftOut = signal<ReadonlySet<string>>(new Set());

  protected readonly scheme = computed(() =>
    this.sources.folders().find(({ id }) => id === this.folder()),
  );
  private readonly lists = computed(() => this.scheme()?.lists ?? []);
  protected readonly weeks = computed(() => listsByWeek(this.lists()));
  protected readonly fileGroups = computed(() => [
    ...new Set(this.lists().flatMap(({ source }) => source?.group ?? [])),
  ]);
  protected readonly hasCommonLists = computed(() =>
    this.lists().some((one) => !one.source?.group),
  );
  private readonly groups = computed(() => this.watched.view()?.class.groups ?? []);
  protected readonly targetChoices = computed(() => [
    ...this.groups().map(({ id, name }) => ({ value: id, label: name })),
    { value: EVERYONE, label: common.wholeClass },
    { value: NOBODY, label: m.nobody },
  ]);
  private readonly firstList = resource({
    params: () => this.lists()[0],
    loader: ({ params }) => params.load(),
  });
  protected readonly languages = computed(() => {
    const first = this.firstList.value();
    return first?.ok ? first.words : null;
  });
  protected readonly isSetAlready = computed(() => {
    const ids = new Set(this.lists().map(({ id }) => id));
    return this.watched
      .view()
      ?.assignments.some(
        (one) =>
          isPresent(one) &&
          one.scheme &&
          one.scheme.id !== this.schemeId &&
          ids.has(one.source?.id ?? ''),
      );
  });

  protected readonly plan = computed(() => {
    const { start, openWeeks } = this.value();
    if (!start) return [];
    const weeks = this.weeks().map((lists) => lists.flatMap((list) => this.placed(list)));
    return planWeeks(weeks, { start, openWeeks, leftOut: this.leftOut() }, Date.now());
  });
  protected readonly toSet = computed(() =>
    this.plan().flatMap(({ state, lists, ...times }) =>
      state === 'set' ? lists.map((one) => ({ ...one, times })) : [],
    ),
  );

  constructor() {
    const { targets, activity } = this.form.controls;
    effect(() => {
      const [view, names] = [this.watched.view(), this.fileGroups()];
      if (!view) return;
      untracked(() => {
        const last = lastLike(view.assignments, { mode: 'homework', groupIds: null });
        if (activity.pristine) activity.reset(firstActivity(this.sources.variants, last?.settings));
        for (const name of names.filter((one) => !targets.contains(one))) {
          const same = view.class.groups.find(
            (one) => one.name.toLowerCase() === name.toLowerCase(),
          );
          targets.addControl(name, new FormControl(same?.id ?? null, Validators.required));
        }
      });
    });
  }

  protected leaveOut(day: string, isLeftOut: boolean): void {
    const weeks = new Set(this.leftOut());
    weeks[isLeftOut ? 'add' : 'delete'](mondayOf(day));
    this.leftOut.set(weeks);
  }

  protected async set(): Promise<void> {
    if (this.form.invalid || !(await this.setting.run(() => this.send()))) return;
    await this.router.navigate([...classPath(this.classId()), 'calendar'], { replaceUrl: true });
  }

  /** The list with whom it is for, or nothing if it is left out. */
  private placed(list: ListChoice) {
    const { targets, groupIds: chosen } = this.value();
    const group = list.source?.group;
    const target = group ? targets[group] : undefined;
    if (target === NOBODY) return [];
    const groupIds = !group ? chosen : target && target !== EVERYONE ? [target] : null;
    return [{ list, groupIds, groups: groupNames(this.watched.view()!.class, { groupIds }) }];
  }

  /** All is checked first, since a large scheme goes in several parts. */
  private async send() {
    const { assignments, home } = this.watched.view()!;
    const planned = this.toSet();
    if (planned.length === 0) return { ok: false, text: m.nothingToSet } as const;
    const { opensAt, closesAt } = planned.at(-1)!.times;
    if ((closesAt ?? opensAt ?? 0) > Date.now() + LIMITS.daysAhead * DAY) {
      return problem('too-far-ahead', { days: LIMITS.daysAhead });
    }
    const others = assignments.filter(({ scheme }) => scheme?.id !== this.schemeId);
    const most = LIMITS.assignmentsAClass;
    if (others.length + planned.length > most) return problem('too-much-work', { most });

    const activity = this.form.controls.activity.getRawValue();
    const variant = this.sources.variants.find(({ id }) => id === activity.variant);
    const work: NewAssignment[] = [];
    for (const { list, groupIds, times } of planned) {
      const loaded = await list.load();
      if (!loaded.ok) return loaded;
      const { entries, language } = loaded.words;
      const settings = settingsOf(activity, variant, loaded.words);
      if (countLeftOut({ entries, settings }, variant) === entries.length) {
        return { ok: false, text: m.unplayable({ name: list.name }) } as const;
      }
      work.push({
        ...HOMEWORK,
        ...times,
        id: `${this.schemeId}-${list.source!.place}`,
        name: list.name,
        entries,
        settings,
        source: { id: list.id, language },
        groupIds,
        scheme: { id: this.schemeId, name: this.scheme()!.name },
      });
    }
    const classId = this.classId();
    const reply = await sendEach(inParts(work), (part) =>
      this.homes.request('setWork', { classId, work: part }),
    );
    if (reply.ok && home === 'server') {
      void this.serverLists.send(this.lists().flatMap(({ list }) => list ?? []));
    }
    return reply;
  }
}
