import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { classLinkFormat } from 'guess-the-word/records';
import { catchError, combineLatest, defer, fromEvent, map, of, switchMap } from 'rxjs';
import { SayPipe } from '../../../core/languages/say-pipe';
import { MediaStore } from '../../../core/media/media-store';
import { VariantRegistry } from '../../../core/variants/variant-registry';
import { GameScreen } from '../../../shared/board/game-screen';
import { NotFound } from '../../../shared/ui/not-found';
import { messages as common } from '../messages';
import { messages as pupil } from '../pupil/messages';
import { teacherWeekMessages } from '../week/messages';
import { ASSIGNMENT_FILE } from './scorm-package';
import {
  readProgress,
  ScormSession,
  writeProgress,
  type Platform,
  type Progress,
} from './scorm-session';

/** The platform offers itself on a window above this one, or above the one that opened it. */
function findPlatform(): Platform | undefined {
  for (let place of [window, window.top?.opener] as (Window | null)[]) {
    try {
      for (; place; place = place.parent === place ? null : place.parent)
        if ('API' in place) return place.API as Platform;
    } catch {
      // A window of another site cannot be looked at.
    }
  }
  return undefined;
}

/** What a SCORM package opens. */
@Component({
  selector: 'app-scorm-page',
  imports: [GameScreen, NotFound, SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    @if (run(); as run) {
      @let total = run.session.words.length;
      <div class="screen fills-screen">
        <div class="row spread">
          <h1 dir="auto">{{ run.link.name }}</h1>
          <bdi class="badge">{{ name }}</bdi>
        </div>
        <p
          class="notice"
          role="alert"
          [textContent]="(!platform ? m.noPlatform : run.isReported ? null : m.notReported) | say"
        ></p>
        @if (run.place > total) {
          <h2 class="page lone">{{ p.total({ count: run.right, total }) | say }}</h2>
        } @else {
          <app-game-screen
            [session]="run.session"
            [picture]="run.link.picture"
            [status]="[c.wordPlace({ place: run.place, total })]"
            [nextLabel]="run.place === total ? p.seeResult : c.nextWord"
          />
        }
      </div>
    } @else if (run() === null) {
      <app-not-found />
    }
  `,
  styles: `
    .screen {
      display: flex;
      flex-direction: column;
      gap: 0.4rem;
    }
    h1 {
      font-size: 1.25rem;
    }
    app-game-screen {
      flex: 1;
    }
  `,
})
export class ScormPage {
  protected readonly m = teacherWeekMessages;
  protected readonly c = common;
  protected readonly p = pupil;
  protected readonly platform = findPlatform();
  private readonly hasBegun = this.platform?.LMSInitialize('');
  protected readonly name = this.platform?.LMSGetValue('cmi.core.student_name');
  private readonly registry = inject(VariantRegistry);
  private readonly media = inject(MediaStore);

  protected readonly run = toSignal(
    defer(() => this.open()).pipe(
      switchMap(({ link, session }) =>
        combineLatest([
          session.progress$.pipe(map((progress) => this.report(progress, session.words.length))),
          session.place$,
        ]).pipe(map(([reported, place]) => ({ link, session, place, ...reported }))),
      ),
      catchError(() => of(null)),
    ),
  );

  constructor() {
    if (this.hasBegun) fromEvent(window, 'pagehide').subscribe(() => this.platform!.LMSFinish(''));
  }

  private async open() {
    const file = await (await fetch(ASSIGNMENT_FILE)).json();
    const read = classLinkFormat.read(file.link);
    if (!read.ok) throw new Error(read.code);
    this.media.sources.add(async (id) => file.media[id] ?? null);
    const progress = readProgress(this.platform?.LMSGetValue('cmi.suspend_data') ?? '');
    return {
      link: read.value,
      session: new ScormSession(this.registry.find(read.value.variant)!, read.value, progress),
    };
  }

  private report(progress: Progress, total: number) {
    const right = progress.marks.replaceAll('-', '').length;
    const values = {
      'cmi.suspend_data': writeProgress(progress),
      'cmi.core.score.min': '0',
      'cmi.core.score.max': '100',
      'cmi.core.score.raw': String(Math.round((100 * right) / total)),
      'cmi.core.lesson_status': progress.marks.length < total ? 'incomplete' : 'completed',
      // Also at the end: a platform that forgot the run would let a second one replace the first.
      'cmi.core.exit': 'suspend',
    };
    const answers = Object.entries(values).map(([name, value]) =>
      this.platform?.LMSSetValue(name, value),
    );
    return {
      right,
      isReported: [...answers, this.platform?.LMSCommit('')].every(
        (answer) => String(answer) === 'true',
      ),
    };
  }
}
