import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  resource,
} from '@angular/core';
import { RouterLink } from '@angular/router';
import {
  hardestWords,
  isPresent,
  markbookOf,
  practiceIn,
  shareOf,
  statisticsByWord,
  statusOf,
  byDate,
} from 'guess-the-word/classroom';
import { Today } from '../../../core/browser/today';
import { SayPipe } from '../../../core/languages/say-pipe';
import { DayPipe } from '../day-pipe';
import { ClassHomes, type ClassView } from '../home/class-homes';
import { resultMessages } from '../marks/messages';
import { ScoreText } from '../marks/score-text';
import { WordMarks } from '../marks/word-marks';
import { messages as common } from '../messages';
import { teacherWeekMessages } from './messages';

/** What fits one page beside the rest. */
const MOST = { practice: 8, work: 14, words: 10 };

/** A page for each pupil: practice, tests over time, and the words that they find hard. */
@Component({
  selector: 'app-pupil-reports',
  imports: [DayPipe, RouterLink, SayPipe, ScoreText],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'page' },
  templateUrl: './pupil-reports.html',
  styles: `
    @media print {
      :host {
        display: block;
        font-size: 10.5pt;
      }
      article {
        border: 0;
      }
      article + article {
        break-before: page;
      }
    }
    th,
    td {
      padding-block: 0.15rem;
    }
    progress {
      display: block;
      min-width: 3rem;
    }
  `,
})
export class PupilReports {
  readonly view = input.required<ClassView>();

  protected readonly m = teacherWeekMessages;
  protected readonly r = resultMessages;
  protected readonly c = common;
  protected readonly shareOf = shareOf;
  protected readonly today = inject(Today).day;
  protected readonly print = () => print();
  private readonly homes = inject(ClassHomes);
  protected readonly loaded = resource({
    params: computed(() => this.view().class.id),
    loader: ({ params: classId }) => this.homes.request('exportClass', { classId }),
  }).value;

  protected readonly reports = computed(() => {
    const [reply, view, now] = [this.loaded(), this.view(), Date.now()];
    if (!reply?.ok) return undefined;
    const { assignments, goes, practice = {} } = reply.file;
    const marks = new WordMarks({ assignments: [...assignments], goes: [...goes] });
    const book = markbookOf(view.class, view.assignments, view.goes, now);
    const practised = view.assignments
      .filter(
        (one) => one.activity === 'practise' && isPresent(one) && statusOf(one, now) !== 'upcoming',
      )
      .sort(byDate)
      .flatMap(({ id }) => marks.assignment(id) ?? []);
    return book.rows.map(({ id, name, cells }) => ({
      id,
      name,
      practice: practised
        .filter(({ pupilIds }) => pupilIds.includes(id))
        .slice(-MOST.practice)
        .map((assignment) => ({ assignment, ...practiceIn(assignment, practice[id]) })),
      work: cells
        .flatMap((cell, at) => (cell ? { cell, assignment: book.assignments[at]! } : []))
        .slice(-MOST.work),
      words: hardestWords(
        statisticsByWord(marks.playedIn(cells.flatMap((cell) => cell?.go ?? []))),
      ).slice(0, MOST.words),
    }));
  });

  constructor() {
    const isReady = computed(() => this.reports() !== undefined);
    afterRenderEffect(() => isReady() && setTimeout(this.print));
  }
}
