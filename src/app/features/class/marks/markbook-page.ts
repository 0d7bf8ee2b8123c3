// A class's marks: the markbook, one assignment's results, result codes and exports.
import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import { isPresent, problem } from 'guess-the-word/classroom';
import { distinctUntilChanged, map, of, switchMap } from 'rxjs';
import { NO_CLASS } from '../addresses';
import { ClassHomes } from '../home/class-homes';
import { NotHere } from '../not-here';
import { PupilReports } from '../week/pupil-reports';
import { ClassMarkbook } from './class-markbook';
import { PupilHistory } from './pupil-history';

/** One class through the year, or one of its pupils. */
@Component({
  selector: 'app-markbook-page',
  imports: [PupilReports, ClassMarkbook, NotHere, PupilHistory],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    @if (view(); as view) {
      @if (!view.ok) {
        <app-not-here [problem]="view" />
      } @else if (reports()) {
        <app-pupil-reports [view]="view" />
      } @else if (pupil(); as rowId) {
        <app-pupil-history [view]="view" [rowId]="rowId" />
      } @else {
        <app-class-markbook [view]="view" [groupId]="group() ?? null" />
      }
    }
  `,
})
export class MarkbookPage {
  readonly id = input.required<string>();
  readonly pupil = input<string>();
  readonly reports = input<string>();
  readonly group = input<string>();

  private readonly homes = inject(ClassHomes);
  private readonly noClassId$ = this.homes.classes$.pipe(
    map(({ classes }) => classes.findLast((one) => one.isNoClass && isPresent(one))?.id),
    distinctUntilChanged(),
  );
  protected readonly view = toSignal(
    toObservable(this.id).pipe(
      switchMap((id) => (id === NO_CLASS ? this.noClassId$ : of(id))),
      switchMap((id) => (id ? this.homes.watchClass(id) : of(problem('no-such-class')))),
    ),
  );
}
