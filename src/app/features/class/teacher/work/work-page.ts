import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  linkedSignal,
  resource,
} from '@angular/core';
import { RouterLink } from '@angular/router';
import {
  isPresent,
  joinLink,
  problem,
  type ClassReply,
  type Problem,
} from 'guess-the-word/classroom';
import { linkOf, mediaIdsOf, writeClassLink, type Assignment } from 'guess-the-word/records';
import { SayPipe } from '../../../../core/languages/say-pipe';
import { ClassServer } from '../../../../core/server/class-server';
import { addressOf, classPath } from '../../addresses';
import { DayPipe } from '../../day-pipe';
import { ClassHomes } from '../../home/class-homes';
import { AssignmentMarks } from '../../marks/assignment-marks';
import { messages as common } from '../../messages';
import { NotHere } from '../../not-here';
import { QrSheet } from '../../print/qr-sheet';
import { Worksheet } from '../../print/worksheet';
import { Removals, Removed } from '../../removed';
import { SharePanel } from '../../share/share-panel';
import { watchClass } from '../watch-class';
import { ScormButton } from '../../scorm/scorm-button';
import { teacherWeekMessages } from '../../week/messages';
import { PracticeTable } from '../../week/practice-table';
import { TestMarks } from '../../week/test-marks';
import { TestRoom } from '../../week/test-room';
import { ChangeForm } from './change-form';
import { messages } from './messages';
import { groupNames } from './work-list';
import { WorkStatus } from './work-status';

const PARTS = ['share', 'results', 'change', 'room', 'sheet', 'worksheet'] as const;

/** One assignment. Its first part shows no word and no name, since it may be on the projector. */
@Component({
  selector: 'app-work-page',
  imports: [
    PracticeTable,
    ScormButton,
    TestMarks,
    TestRoom,
    AssignmentMarks,
    ChangeForm,
    DayPipe,
    NotHere,
    QrSheet,
    Removed,
    RouterLink,
    SayPipe,
    SharePanel,
    Worksheet,
    WorkStatus,
  ],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './work-page.html',
  styleUrl: '../teacher.css',
})
export class WorkPage {
  readonly classId = input.required<string>();
  readonly id = input.required<string>();
  readonly part = input.required<string>();

  protected readonly m = messages;
  protected readonly c = common;
  protected readonly w = teacherWeekMessages;
  protected readonly classPath = classPath;
  protected readonly groupNames = groupNames;
  protected readonly isPresent = isPresent;
  protected readonly removals = inject(Removals);
  private readonly homes = inject(ClassHomes);
  private readonly site = inject(ClassServer).site;
  private readonly watched = watchClass(this.classId);

  protected readonly view = this.watched.view;
  protected readonly shown = computed(
    () => this.parts().find((part) => part === this.part()) ?? 'share',
  );
  protected readonly parts = computed(() =>
    PARTS.filter((part) => part !== 'room' || typeof this.summary()?.readTo === 'number'),
  );
  protected readonly summary = computed(() =>
    this.view()?.assignments.find(({ id }) => id === this.id()),
  );
  /** A test's first parts may be on the wall, so its words are not even fetched. */
  protected readonly isOnWall = computed(
    () => this.summary()?.activity === 'test' && ['share', 'room'].includes(this.shown()),
  );
  private readonly loaded = resource({
    params: computed(() =>
      this.summary() && !this.isOnWall() ? `${this.id()} ${this.summary()!.savedAt}` : undefined,
    ),
    loader: () => this.homes.request('assignment', { classId: this.classId(), id: this.id() }),
  });
  /** With its words. It stays while they are read again, so that a form keeps what is typed. */
  protected readonly assignment = linkedSignal<
    { id: string; reply?: ClassReply<'assignment'> },
    Assignment | undefined
  >({
    source: () => ({ id: this.id(), reply: this.loaded.value() }),
    computation: ({ id, reply }, before) =>
      reply?.ok ? reply.assignment : before?.value?.id === id ? before.value : undefined,
  });
  protected readonly problem = computed((): Problem | undefined => {
    if (!this.view()) return this.watched.problem();
    const reply = this.summary() ? this.loaded.value() : problem('no-such-work');
    return reply?.ok === false ? reply : undefined;
  });

  /** The link that holds the words, which the projector plays too. */
  protected readonly written = computed(() => {
    const assignment = this.assignment();
    return assignment && !assignment.activity ? writeClassLink(linkOf(assignment)) : null;
  });
  protected readonly media = computed(() =>
    mediaIdsOf(this.assignment()?.entries ?? []).length > 0
      ? { class: this.classId(), work: this.id() }
      : null,
  );
  protected readonly code = computed(() =>
    this.view()?.home === 'server' ? this.summary()!.code : null,
  );
  /** The one address that pupils get. */
  protected readonly address = computed(() => {
    const code = this.code();
    if (code) return joinLink(this.site(), code);
    const written = this.written();
    return written?.ok ? addressOf(`play/${written.text}`, this.site()) : null;
  });
  protected readonly needsCard = computed(
    () =>
      this.code() !== null &&
      (this.summary()!.mode === 'homework' || this.summary()!.activity !== undefined) &&
      this.view()!.class.pupils.some(isPresent),
  );
}
