import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  input,
  resource,
  untracked,
  viewChild,
} from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { FormControl, FormGroup, Validators } from '@angular/forms';
import { Router, RouterLink, type Params } from '@angular/router';
import { isPresent, LIMITS, newId, type NewAssignment } from 'guess-the-word/classroom';
import { dayOf, type WordSet } from 'guess-the-word/engine';
import type { Activity, Assignment, StoredList } from 'guess-the-word/records';
import { SayPipe } from '../../../../core/languages/say-pipe';
import { Wording } from '../../../../core/languages/wording';
import { listGroups } from '../../../../core/lists/list-labels';
import { ClassServer } from '../../../../core/server/class-server';
import { spelling } from 'guess-the-word/variants';
import { messages as optionMessages } from '../../../../shared/options/messages';
import { teacherWeekMessages as w } from '../../week/messages';
import { CheckboxField } from '../../../../shared/fields/checkbox-field';
import { ChoiceField } from '../../../../shared/fields/choice-field';
import { DateField } from '../../../../shared/fields/date-field';
import { FORMS } from '../../../../shared/fields/forms';
import { choicesOf, SelectField, type Choice } from '../../../../shared/fields/select-field';
import { ListImport } from '../../../../shared/word-import/list-import';
import { Action } from '../../action';
import { classPath, workPath } from '../../addresses';
import { DayPipe } from '../../day-pipe';
import { ClassHomes } from '../../home/class-homes';
import { messages as common } from '../../messages';
import { NotHere } from '../../not-here';
import { ServerGate } from '../account/server-gate';
import { ServerLists } from '../account/server-lists';
import { endOf, openingOn, timeIn } from '../dates';
import { watchClass } from '../watch-class';
import {
  activityForm,
  control,
  countLeftOut,
  firstActivity,
  lastLike,
  settingsOf,
  usualClosing,
} from './activity';
import { CLOCKS } from '../../room/room-choices';
import { ActivityFields } from './activity-fields';
import { GroupsField } from './groups-field';
import { messages as m } from './messages';
import { choiceOf, WordSources, type WordSource } from './word-sources';

const FOLDER = 'folder ';
const TEAMS: Choice<number>[] = [
  { value: 0, label: m.noTeams },
  ...Array.from({ length: LIMITS.teams - 1 }, (_, at) => ({ value: at + 2, label: `${at + 2}` })),
];

/** The words, the activity, who and when. The class and the list are in the address. */
@Component({
  selector: 'app-set-work-page',
  imports: [
    CheckboxField,
    ActivityFields,
    ChoiceField,
    DateField,
    DayPipe,
    FORMS,
    GroupsField,
    ListImport,
    NotHere,
    RouterLink,
    SayPipe,
    SelectField,
    ServerGate,
  ],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './set-page.html',
  styleUrl: '../teacher.css',
})
export class SetWorkPage {
  readonly class = input<string>();
  /** The id of a list, or of a pack. */
  readonly list = input<string>();
  readonly mode = input<string>();

  protected readonly m = m;
  protected readonly c = common;
  protected readonly classPath = classPath;
  protected readonly clocks = CLOCKS;
  protected readonly teams = TEAMS;
  protected readonly w = w;
  protected readonly o = optionMessages;
  protected readonly kinds = choicesOf({ play: w.play, practise: w.practise, test: w.test });
  protected readonly setting = new Action();
  private readonly homes = inject(ClassHomes);
  private readonly router = inject(Router);
  private readonly sources = inject(WordSources);
  private readonly serverLists = inject(ServerLists);
  private readonly info = inject(ClassServer).info;
  private readonly say = inject(Wording).say;
  private readonly listImport = viewChild(ListImport);
  /** Made once, so that pressing again after a lost answer sets nothing twice. */
  private readonly id = newId();

  private readonly listed = toSignal(this.homes.classes$);
  private readonly present = computed(() => this.listed()?.classes.filter(isPresent) ?? []);
  protected readonly classChoices = computed(() => [
    { value: '', label: common.noClass },
    ...this.present()
      .filter(({ isNoClass }) => !isNoClass)
      .map(({ id, name }) => ({ value: id, label: name })),
  ]);
  /** Work for no class is remembered in a class too, which has no name. */
  protected readonly watched = watchClass(
    computed(
      () =>
        this.class() ||
        this.present().find((one) => one.isNoClass && (one.home === 'server') === !!this.info())
          ?.id,
    ),
  );
  protected readonly schoolClass = computed(() => {
    const found = this.watched.view()?.class;
    return found?.isNoClass ? undefined : found;
  });
  protected readonly isReady = computed(
    () =>
      !!this.sources.lists() && (this.class() ? !!this.watched.view() : this.info() !== undefined),
  );
  protected readonly isOnServer = computed(() =>
    this.schoolClass() ? this.watched.view()?.home === 'server' : !!this.info(),
  );
  protected readonly variants = computed(() =>
    this.sources.variants.filter(
      ({ id }) => !this.isOnServer() || (this.info()?.variants.includes(id) ?? true),
    ),
  );

  protected readonly listChoices = computed(() => {
    const choiceFor = ({ id, name }: WordSource) => ({ value: id, label: name });
    const folders = this.schoolClass() ? this.sources.folders() : [];
    const groups = [
      {
        label: m.schemes,
        choices: folders.map(({ id, name, lists }) => ({
          value: FOLDER + id,
          label: m.scheme({ name, count: lists.length }),
        })),
      },
      ...listGroups(this.sources.lists() ?? [], choiceFor),
      { label: m.builtIn, choices: this.sources.packs.map(choiceFor) },
    ];
    return [{ value: '', label: m.newWords }, ...groups.filter(({ choices }) => choices.length)];
  });
  protected readonly source = computed(() => this.sources.find(this.list()));
  protected readonly isMissing = computed(
    () => !!this.list() && !!this.sources.lists() && !this.source(),
  );
  private readonly loaded = resource({
    params: this.source,
    loader: ({ params }) => params.load(),
  });
  protected readonly words = computed((): WordSet | undefined => {
    const loaded = this.loaded.value();
    return loaded?.ok ? loaded.words : undefined;
  });
  protected readonly entries = computed(() => this.words()?.entries ?? []);
  protected readonly sample = computed(() =>
    this.entries()
      .slice(0, 12)
      .map(({ word }) => word),
  );

  protected readonly form = new FormGroup({
    kind: control<Activity>('play'),
    mode: control<Assignment['mode']>('homework'),
    activity: activityForm(firstActivity(this.sources.variants)),
    seconds: control<number | null>(null),
    teams: control(0),
    groupIds: control<Assignment['groupIds']>(null),
    day: new FormControl(dayOf(new Date()), { nonNullable: true, validators: Validators.required }),
    closes: control(''),
  });
  private readonly groupIds = toSignal(this.form.controls.groupIds.valueChanges, {
    initialValue: null,
  });
  private readonly chosenMode = toSignal(this.form.controls.mode.valueChanges);
  private readonly day = toSignal(this.form.controls.day.valueChanges, {
    initialValue: this.form.controls.day.value,
  });
  /** Practice and tests follow a pupil's card. */
  protected readonly hasCards = computed(
    () => this.isOnServer() && Boolean(this.schoolClass()?.pupils.some(isPresent)),
  );
  private readonly chosenKind = toSignal(this.form.controls.kind.valueChanges, {
    initialValue: 'play',
  });
  protected readonly kind = computed(() => (this.hasCards() ? this.chosenKind() : 'play'));
  protected readonly isLive = computed(
    () => this.isOnServer() && this.chosenMode() === 'live' && this.kind() !== 'practise',
  );
  protected readonly modes = computed(() =>
    choicesOf(
      this.kind() === 'test'
        ? { homework: w.atHome, live: w.inRoom }
        : { homework: m.homework, live: m.room },
    ),
  );
  protected readonly aboutMode = computed(() => {
    if (this.kind() === 'test') return this.isLive() ? w.aboutTestInRoom : w.aboutTestAtHome;
    return this.isLive() ? m.aboutRoom : m.aboutHomework;
  });
  protected readonly opensAt = computed(() => openingOn(this.day(), Date.now()));
  protected readonly actionLabel = computed(() => {
    if (this.kind() !== 'play') return this.kind() === 'test' ? w.setTest : w.setPractice;
    if (this.isLive()) return this.opensAt() ? m.planRoom : m.openRoom;
    return this.isOnServer() ? m.setHomework : m.makeLink;
  });
  private readonly last = computed(() =>
    lastLike(
      this.watched
        .view()
        ?.assignments.filter(({ activity = 'play' }) => activity === this.kind()) ?? [],
      {
        mode: this.isLive() ? 'live' : 'homework',
        groupIds: this.groupIds(),
      },
    ),
  );

  constructor() {
    const { mode, groupIds, activity, seconds, teams, closes } = this.form.controls;
    effect(() => {
      const given = this.mode() === 'live' ? 'live' : 'homework';
      untracked(() => mode.reset(given));
    });
    effect(() => {
      this.class();
      untracked(() => groupIds.reset(null));
    });
    // What the teacher has not touched follows the last work for the same pupils.
    effect(() => {
      const [last, variants, day] = [this.last(), this.variants(), this.day()];
      untracked(() => {
        if (activity.pristine) activity.reset(firstActivity(variants, last?.settings));
        if (seconds.pristine) seconds.reset(last?.seconds ?? null);
        if (teams.pristine) teams.reset(last?.teams ?? 0);
        const after = Math.max(endOf(day || dayOf(new Date())), Date.now());
        if (closes.pristine) closes.reset(usualClosing(last, after));
      });
    });
  }

  protected choose(queryParams: Params): Promise<unknown> {
    this.setting.problem.set(null);
    return this.router.navigate([], {
      queryParams,
      queryParamsHandling: 'merge',
      replaceUrl: true,
    });
  }

  protected chooseList(value: string): void {
    if (value.startsWith(FOLDER)) this.openScheme(value.slice(FOLDER.length));
    else void this.choose({ list: value || null });
  }

  protected takeSections([first]: readonly StoredList[]): void {
    if (this.schoolClass() && first?.source) this.openScheme(first.source.id);
    else void this.choose({ list: first?.id });
  }

  protected async set(): Promise<void> {
    if (this.form.invalid) return;
    const reply = await this.setting.run(() => this.send());
    const made = reply?.assignments[0];
    if (!made) return;
    const opensRoom = made.mode === 'live' && made.opensAt === null;
    const path =
      opensRoom && !made.activity
        ? ['/live', made.code]
        : [...workPath(made.classId, made.id), opensRoom ? 'room' : 'share'];
    // Back must not offer to set the same work again.
    await this.router.navigate(path, { replaceUrl: true });
  }

  private openScheme(folder: string): void {
    const path = [...classPath(this.schoolClass()!.id), 'scheme'];
    void this.router.navigate(path, { queryParams: { folder } });
  }

  private async send() {
    const source = this.source() ?? (await this.savePasted());
    if (!source) return { ok: false, text: m.needsWords } as const;
    const loaded = await source.load();
    if (!loaded.ok) return loaded;
    const work = this.workOf(source, loaded.words);
    const variant = this.variants().find(({ id }) => id === work.settings.variant);
    if (countLeftOut(work, variant) === work.entries.length) {
      return { ok: false, text: m.allLeftOut } as const;
    }
    const classId = this.schoolClass()?.id ?? null;
    const reply = await this.homes.request('setWork', { classId, work: [work] });
    // The work has its own copy. If this fails, the account's page offers to send the list.
    if (reply.ok && classId && this.isOnServer() && source.list) {
      void this.serverLists.send([source.list]);
    }
    return reply;
  }

  /** From then on it is the chosen list, so a refusal loses no word. */
  private async savePasted(): Promise<WordSource | undefined> {
    const list = await this.listImport()?.save();
    if (list) await this.choose({ list: list.id });
    return list && choiceOf(list);
  }

  private workOf(source: WordSource, words: WordSet): NewAssignment {
    const { activity, seconds, teams, groupIds, day, closes } = this.form.getRawValue();
    const kind = this.kind();
    const variant =
      kind === 'play' ? this.variants().find(({ id }) => id === activity.variant) : spelling;
    const chosen =
      kind === 'play'
        ? activity
        : { ...activity, variant: spelling.id, options: {}, direction: 'forward' as const };
    return {
      ...(kind !== 'play' && { activity: kind }),
      ...(kind === 'test' && this.isLive() && { readTo: 0 }),
      id: this.id,
      name: this.say(source.name),
      entries: words.entries,
      source: { id: source.id, language: words.language },
      settings: settingsOf(chosen, variant, words),
      groupIds,
      day,
      opensAt: openingOn(day, Date.now()),
      scheme: null,
      ...(this.isLive()
        ? { mode: 'live', seconds, teams, closesAt: null }
        : { mode: 'homework', seconds: null, teams: 0, closesAt: timeIn(closes) }),
    };
  }
}
