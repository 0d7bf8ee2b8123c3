import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  resource,
} from '@angular/core';
import { dayOf } from 'guess-the-word/engine';
import { download } from '../../../../core/browser/download';
import { SayPipe } from '../../../../core/languages/say-pipe';
import { Wording } from '../../../../core/languages/wording';
import { ClassServer } from '../../../../core/server/class-server';
import { Action } from '../../action';
import { classPath } from '../../addresses';
import { DayPipe } from '../../day-pipe';
import { ClassHomes, type ClassView } from '../../home/class-homes';
import { messages as common } from '../../messages';
import { Phrases } from '../account/phrases';
import { ServerGate } from '../account/server-gate';
import { classFileName, classFileText } from './class-file';
import { messages } from './messages';

/** Noting a download changes the class itself, a moment later. */
const NOTING_MILLISECONDS = 5000;

function hasChangedSinceDownload({ class: own, assignments, goes }: ClassView): boolean {
  const since = own.downloadedAt ?? -Infinity;
  return (
    own.savedAt > since + NOTING_MILLISECONDS ||
    assignments.some(({ savedAt }) => savedAt > since) ||
    goes.some(({ playedAt }) => playedAt > since)
  );
}

/** How long a class is kept and how safely, with what the teacher can do about it. */
@Component({
  selector: 'app-keeping-panel',
  imports: [DayPipe, SayPipe, ServerGate],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: {
    class: 'card stack no-print',
    role: 'region',
    'aria-labelledby': 'keeping',
    '[class.at-risk]': 'isAtRisk()',
  },
  template: `
    @let view = this.view();
    <h2 id="keeping">{{ m.keeping | say }}</h2>
    @if (view.home === 'browser') {
      <p>
        {{ m.onlyCopy | say }}
        @if (isPersisted.hasValue()) {
          {{ (isPersisted.value() ? m.isPersisted : m.mayBeCleared) | say }}
        }
      </p>
    } @else if (view.keptUntil; as time) {
      <p>{{ m.keptUntil({ day: time | day }) | say }}</p>
    }
    <p class="row">
      <button type="button" [class.primary]="isAtRisk()" (click)="save()">
        {{ m.saveFile | say }}
      </button>
      <span class="muted" role="status">
        @if (view.class.downloadedAt; as time) {
          {{ m.lastSaved({ day: time | day }) | say }}
        } @else {
          {{ m.neverSaved | say }}
        }
      </span>
      @if (view.class.downloadedAt && hasChanged()) {
        <span class="muted">{{ m.changedSince | say }}</span>
      }
    </p>
    @if (view.home === 'browser' && info()) {
      <p>{{ m.aboutMoving | say }}</p>
      <app-server-gate />
      <p>
        <button type="button" [attr.aria-disabled]="action.isBusy()" (click)="move()">
          {{ m.move | say }}
        </button>
      </p>
    }
    <p class="notice error" role="alert">{{ action.problem() | say }}</p>
  `,
  styles: ':host(.at-risk) { background: var(--sun-soft) }',
})
export class KeepingPanel {
  readonly view = input.required<ClassView>();

  protected readonly m = messages;
  protected readonly info = inject(ClassServer).info;
  protected readonly action = new Action();
  private readonly homes = inject(ClassHomes);
  private readonly phrases = inject(Phrases);
  private readonly say = inject(Wording).say;

  protected readonly isPersisted = resource({
    params: computed(() => this.view().home === 'browser' || undefined),
    // Plain HTTP has no `navigator.storage`.
    loader: async () => (await navigator.storage?.persist().catch(() => false)) ?? false,
  });
  protected readonly hasChanged = computed(() => hasChangedSinceDownload(this.view()));
  protected readonly isAtRisk = computed(
    () => this.isPersisted.value() === false && this.hasChanged(),
  );

  protected async save(): Promise<void> {
    const { id: classId, name } = this.view().class;
    await this.action.run(async () => {
      const reply = await this.homes.exportFile(classId);
      if (!reply.ok) return reply;
      const fileName = classFileName(name || this.say(common.noClass), dayOf(new Date()));
      download(fileName, classFileText(reply.file), 'application/json');
      return this.homes.request('changeClass', { classId, downloadedAt: Date.now() });
    });
  }

  protected async move(): Promise<void> {
    await this.action.run(async () => {
      const reply = await this.homes.moveToServer(this.view().class.id);
      if (reply.ok) await this.phrases.giveFirst(classPath(reply.classId));
      return reply;
    });
  }
}
