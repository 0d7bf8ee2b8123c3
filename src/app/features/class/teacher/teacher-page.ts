import { ChangeDetectionStrategy, Component, computed, inject, input, signal } from '@angular/core';
import { Router, RouterLink, type Params } from '@angular/router';
import { dayOf, isDay } from 'guess-the-word/engine';
import type { StoredList } from 'guess-the-word/records';
import { cleanText } from 'guess-the-word/words';
import { ListImport } from '../../../shared/word-import/list-import';
import { Collecting } from '../live/teacher/collecting';
import { ServerNote } from '../live/teacher/server-note';
import { PupilStore } from '../../../core/storage/pupil-store';
import { LoadFailed } from '../../../shared/ui/load-failed';
import { SayPipe } from '../../../core/languages/say-pipe';
import { Wording } from '../../../core/languages/wording';
import { ClassStore } from '../class-store';
import { AssignmentList } from '../markbook/assignment-list';
import { messages as markbook } from '../markbook/messages';
import { messages as common } from '../messages';
import { ClassAndDate } from './class-and-date';
import { firstSettings, setBefore } from './first-settings';
import { messages } from './messages';
import { WordSources, type WordSource } from './word-sources';

/** From words to an assignment. What is chosen is in the address, so it outlasts a reload. */
@Component({
  selector: 'app-teacher-page',
  imports: [
    AssignmentList,
    ClassAndDate,
    Collecting,
    ListImport,
    LoadFailed,
    RouterLink,
    SayPipe,
    ServerNote,
  ],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './teacher-page.html',
  styles: '.fields { --column: 10rem; gap: 0.75rem }',
})
export class TeacherPage {
  /** The id of one of My lists, or of a pack. */
  readonly list = input<string>();
  readonly group = input<string>();
  readonly day = input<string>();

  protected readonly m = messages;
  protected readonly c = common;
  protected readonly markbook = markbook;
  protected readonly store = inject(ClassStore);
  protected readonly pupils = inject(PupilStore).pupils;
  private readonly router = inject(Router);
  private readonly sources = inject(WordSources);
  private readonly say = inject(Wording).say;
  private isAssigning = false;

  protected readonly groups = computed(() =>
    [
      { label: messages.myLists, sources: this.sources.lists() ?? [] },
      { label: messages.builtIn, sources: this.sources.packs },
    ].filter(({ sources }) => sources.length > 0),
  );
  protected readonly source = computed(() => this.sources.find(this.list()));
  protected readonly isMissing = computed(
    () => this.list() && this.sources.lists() && !this.source(),
  );
  protected readonly classId = computed(
    () => this.store.classes().find(({ id }) => id === this.group())?.id ?? null,
  );
  protected readonly date = computed(() =>
    isDay(this.day() ?? '') ? this.day()! : dayOf(new Date()),
  );
  protected readonly earlier = computed(() => {
    const source = this.source();
    const all = this.store.assignments();
    return source ? setBefore(all, source.id, this.say(source.name)) : all;
  });
  protected readonly hasFailed = signal(false);

  protected choose(queryParams: Params): void {
    void this.router.navigate([], { queryParams, queryParamsHandling: 'merge', replaceUrl: true });
  }

  protected assignNew(list: StoredList): Promise<void> {
    return this.assign({ ...list, load: async () => list });
  }

  protected async assign({ id, name: label, load }: WordSource): Promise<void> {
    if (this.isAssigning) return;
    this.isAssigning = true;
    try {
      const [{ entries, language }] = await Promise.all([load(), this.store.load()]);
      const name = cleanText(this.say(label));
      const [last] = setBefore(this.store.assignments(), id, name);
      const made = await this.store.assign({
        name,
        classId: this.classId(),
        day: this.date(),
        source: { id, language },
        settings: firstSettings(last, this.sources.variants, language),
        entries,
      });
      await this.router.navigate(['/class/assignment', made, 'share']);
    } catch {
      this.hasFailed.set(true);
    }
    this.isAssigning = false;
  }
}
