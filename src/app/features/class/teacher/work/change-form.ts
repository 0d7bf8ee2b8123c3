import { withMediaOf } from 'guess-the-word/records';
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
import { FormArray, FormControl, FormGroup, Validators } from '@angular/forms';
import { Router } from '@angular/router';
import { isPresent, type AssignmentChange } from 'guess-the-word/classroom';
import type { Entry, WordSet } from 'guess-the-word/engine';
import { MAX_NAME_LENGTH, type Assignment } from 'guess-the-word/records';
import { cleanEntries } from 'guess-the-word/words';
import { SayPipe } from '../../../../core/languages/say-pipe';
import { isSameEntries } from '../../../../core/lists/list-labels';
import { DateField } from '../../../../shared/fields/date-field';
import { FORMS, notBlank } from '../../../../shared/fields/forms';
import { LanguageField } from '../../../../shared/fields/language-field';
import { SelectField } from '../../../../shared/fields/select-field';
import { TextField } from '../../../../shared/fields/text-field';
import { Action } from '../../action';
import { classPath, workPath } from '../../addresses';
import { ClassHomes, type ClassView } from '../../home/class-homes';
import { messages as common } from '../../messages';
import { Removals } from '../../removed';
import { asField, openingOn, timeIn } from '../dates';
import {
  activityForm,
  activityOf,
  control,
  countLeftOut,
  firstActivity,
  settingsOf,
} from './activity';
import { ActivityFields } from './activity-fields';
import { GroupsField } from './groups-field';
import { messages } from './messages';
import { WordSources } from './word-sources';

const rowOf = (entry: Entry) =>
  new FormGroup({
    word: control(entry.word),
    hint: control(entry.hint ?? ''),
    /** For its picture and example, which stay. */
    entry: control(entry),
  });

/** Only what the teacher has touched is sent, so a colleague's other changes stand. */
@Component({
  selector: 'app-change-form',
  imports: [
    ActivityFields,
    DateField,
    FORMS,
    GroupsField,
    LanguageField,
    SayPipe,
    SelectField,
    TextField,
  ],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './change-form.html',
  styleUrl: '../teacher.css',
  styles: `
    .words {
      display: grid;
      grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
      gap: 0.35rem;
    }
    details > div {
      margin-top: 0.5rem;
    }
  `,
})
export class ChangeForm {
  readonly view = input.required<ClassView>();
  readonly assignment = input.required<Assignment>();

  protected readonly m = messages;
  protected readonly c = common;
  protected readonly longestName = MAX_NAME_LENGTH;
  protected readonly saving = new Action();
  protected readonly isSaved = signal(false);
  protected readonly showsWords = signal(false);
  private readonly homes = inject(ClassHomes);
  private readonly removals = inject(Removals);
  private readonly router = inject(Router);
  private readonly sources = inject(WordSources);
  protected readonly variants = this.sources.variants;

  protected readonly form = new FormGroup({
    name: new FormControl('', { nonNullable: true, validators: notBlank }),
    toClassId: control(''),
    groupIds: control<Assignment['groupIds']>(null),
    day: new FormControl('', { nonNullable: true, validators: Validators.required }),
    closes: control(''),
    activity: activityForm(firstActivity(this.variants)),
    language: control('en'),
    rows: new FormArray<ReturnType<typeof rowOf>>([]),
  });

  private readonly listed = toSignal(this.homes.classes$);
  /** Work for no class can be given one in the same home. */
  protected readonly classChoices = computed(() => {
    const { class: own, home } = this.view();
    const classes = (own.isNoClass ? (this.listed()?.classes ?? []) : [])
      .filter((one) => isPresent(one) && !one.isNoClass && one.home === home)
      .map(({ id, name }) => ({ value: id, label: name }));
    return [{ value: '', label: common.noClass }, ...classes];
  });

  private readonly list = resource({
    params: computed(() => {
      const { source, createdAt } = this.assignment();
      return this.sources.lists()?.find((one) => one.id === source?.id && one.savedAt > createdAt);
    }),
    loader: ({ params }) => params.load(),
  });
  /** The list's words, where they are no longer the assignment's. */
  protected readonly newWords = computed(() => {
    const list = this.list.value();
    const isNew = list?.ok && !isSameEntries(list.words.entries, this.assignment().entries);
    return isNew ? list.words : undefined;
  });

  constructor() {
    effect(() => {
      const assignment = this.assignment();
      untracked(() => this.show(assignment));
    });
  }

  protected addWord(): void {
    this.form.controls.rows.push(rowOf({ word: '', hint: null }));
  }

  protected async save(): Promise<void> {
    this.isSaved.set(false);
    if (this.form.invalid) return;
    const { classId, id } = this.assignment();
    const toClassId = this.form.controls.toClassId.value;
    const reply = await this.saving.run(async () => {
      const made = this.changeOf();
      if (!made.ok) return made;
      const changed = await this.homes.request('changeWork', { classId, changes: [made.change] });
      if (!changed.ok || !toClassId) return changed;
      return this.homes.request('moveWork', { classId, id, toClassId });
    });
    if (!reply) return;
    this.form.markAsPristine();
    this.isSaved.set(true);
    if (!toClassId) return;
    await this.router.navigate([...workPath(toClassId, id), 'change'], { replaceUrl: true });
  }

  protected async useWords({ entries, hintLanguage, commaSeparates }: WordSet): Promise<void> {
    const { classId, id, settings } = this.assignment();
    const changes = [{ id, entries, settings: { ...settings, hintLanguage, commaSeparates } }];
    this.form.controls.rows.markAsPristine();
    await this.saving.run(() => this.homes.request('changeWork', { classId, changes }));
  }

  protected async remove(): Promise<void> {
    const { classId, id, name } = this.assignment();
    if (await this.removals.remove({ kind: 'assignment', classId, id }, name)) {
      await this.router.navigate(classPath(classId), { replaceUrl: true });
    }
  }

  private show(assignment: Assignment): void {
    const { name, groupIds, day, closes, activity, language, rows } = this.form.controls;
    if (name.pristine) name.reset(assignment.name);
    if (groupIds.pristine) groupIds.reset(assignment.groupIds);
    if (day.pristine) day.reset(assignment.day);
    if (closes.pristine) closes.reset(asField(assignment.closesAt));
    if (activity.pristine) activity.reset(activityOf(assignment.settings));
    if (language.pristine) language.reset(assignment.settings.language);
    if (rows.dirty) return;
    rows.clear({ emitEvent: false });
    rows.push(assignment.entries.map(rowOf));
  }

  private changeOf() {
    const { name, groupIds, day, closes, activity, language, rows } = this.form.controls;
    const before = this.assignment();
    const change: AssignmentChange = { id: before.id };
    if (name.dirty) change.name = name.value;
    if (groupIds.dirty) change.groupIds = groupIds.value;
    if (day.dirty) [change.day, change.opensAt] = [day.value, openingOn(day.value, Date.now())];
    if (closes.dirty) change.closesAt = timeIn(closes.value);
    const variant = this.variants.find(({ id }) => id === activity.value.variant);
    if (activity.dirty || language.dirty) {
      const languages = { ...before.settings, language: language.value };
      change.settings = settingsOf(activity.getRawValue(), variant, languages);
    }
    if (rows.dirty) {
      const typed = rows
        .getRawValue()
        .map(({ entry, ...texts }) => withMediaOf(entry, { ...entry, ...texts }));
      const { entries, skipped } = cleanEntries(typed);
      const [bad] = skipped;
      const text = bad ? messages.badWord({ number: bad.line, reason: bad.text }) : null;
      if (text || entries.length === 0) {
        return { ok: false, text: text ?? messages.needsWords } as const;
      }
      change.entries = entries;
    }
    const entries = change.entries ?? before.entries;
    const settings = change.settings ?? before.settings;
    if (countLeftOut({ entries, settings }, variant) === entries.length) {
      return { ok: false, text: messages.allLeftOut } as const;
    }
    return { ok: true, change } as const;
  }
}
