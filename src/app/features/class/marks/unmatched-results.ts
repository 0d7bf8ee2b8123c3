import { ChangeDetectionStrategy, Component, computed, inject, input, signal } from '@angular/core';
import {
  isPresent,
  likelyFor,
  scoreOf,
  withNumberedNames,
  type GoSummary,
} from 'guess-the-word/classroom';
import type { Text } from 'guess-the-word/engine';
import { fingerprintOf } from 'guess-the-word/records';
import { SayPipe } from '../../../core/languages/say-pipe';
import { ClassHomes, type ClassView } from '../home/class-homes';
import { messages as common } from '../messages';
import { injectRemoveGoes, keyOfGo } from './go-actions';
import { resultMessages } from './messages';

const MOST_SHOWN = 40;

/** Results whose name is not in the class, or is in it twice. */
@Component({
  selector: 'app-unmatched-results',
  imports: [SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './unmatched-results.html',
  host: { class: 'card stack', role: 'region', 'aria-labelledby': 'unmatched' },
  styles: `
    :host {
      border-color: var(--sun);
    }
    ul {
      padding: 0;
      list-style: none;
    }
    li {
      padding-top: 0.6rem;
      border-top: 1px solid var(--line);
      overflow-wrap: anywhere;
    }
    details[open] {
      flex-basis: 100%;
    }
    details .row {
      margin-top: 0.5rem;
    }
  `,
})
export class UnmatchedResults {
  readonly view = input.required<ClassView>();
  readonly goes = input.required<readonly GoSummary[]>();

  protected readonly m = resultMessages;
  protected readonly c = common;
  protected readonly remove = injectRemoveGoes();
  private readonly homes = inject(ClassHomes);
  protected readonly failure = signal<Text | null>(null);
  protected readonly pupils = computed(() =>
    withNumberedNames(this.view().class.pupils.filter(isPresent)),
  );
  /** One question for each child, however many results they sent. */
  protected readonly senders = computed(() => {
    const keyOf = ({ sender, id }: GoSummary) => sender?.key ?? id;
    return [...new Set(this.goes().map(keyOf))].slice(0, MOST_SHOWN).map((key) => {
      const goes = this.goes().filter((go) => keyOf(go) === key);
      const name = goes[0]!.sender?.name ?? '';
      return { key, name, goes, likely: likelyFor(name, this.pupils()) };
    });
  });

  protected describe(go: GoSummary): Text {
    const who = this.view().assignments.find(({ id }) => id === go.assignmentId)?.name ?? '';
    const { right: count, of: total } = scoreOf(go);
    return resultMessages.about({ who, what: common.outOf({ count, total }) });
  }

  protected async match(goes: readonly GoSummary[], pupilId: string): Promise<void> {
    for (const go of goes) {
      const reply = await this.homes.request('matchGo', { ...keyOfGo(go), pupilId });
      this.failure.set(reply.ok ? null : reply.text);
      if (!reply.ok) return;
    }
  }

  protected async addToClass(goes: readonly GoSummary[], name: string): Promise<void> {
    const { classId, assignmentId, id: goId } = goes[0]!;
    // Made from the go, so that a double tap adds one pupil.
    const id = fingerprintOf(`${assignmentId} ${goId}`) + fingerprintOf(name);
    const pupils = [{ id, name, group: null, schoolId: null }];
    const reply = await this.homes.request('savePupils', { classId, pupils });
    if (reply.ok) await this.match(goes, id);
    else this.failure.set(reply.text);
  }
}
