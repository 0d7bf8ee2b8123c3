import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import {
  likelyFor,
  membersOf,
  senderOf,
  withMatch,
  type ClassResult,
  type SchoolClass,
  type Try,
} from 'guess-the-word/records';
import { SayPipe } from '../../../core/languages/say-pipe';
import { ClassStore } from '../class-store';
import { messages as common } from '../messages';
import { messages } from './messages';

const MOST_SHOWN = 40;

/** Results whose name is not on the roster, or is on it twice. */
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
  readonly group = input.required<SchoolClass>();
  readonly tries = input.required<readonly Try[]>();

  protected readonly m = messages;
  protected readonly c = common;
  protected readonly store = inject(ClassStore);
  protected readonly members = computed(() => membersOf(this.group().roster));
  /** One question for each child, however many results they sent. */
  protected readonly senders = computed(() => {
    const ids = [...new Set(this.tries().map(({ result }) => senderOf(result)))];
    return ids.slice(0, MOST_SHOWN).map((id) => {
      const tries = this.tries().filter(({ result }) => senderOf(result) === id);
      const results = tries.map(({ result }) => result);
      const likely = likelyFor(results[0]!.pupil, this.members());
      return { id, tries, results, first: results[0]!, likely };
    });
  });

  protected match(result: ClassResult, id: string): void {
    void this.store.changeClass(this.group().id, (group) => withMatch(group, result, id));
  }

  protected addToClass(result: ClassResult): void {
    void this.store.changeClass(this.group().id, (group) => {
      // The second of a double tap.
      if (group.matches[senderOf(result)] && group.roster.at(-1) === result.pupil) return group;
      const roster = [...group.roster, result.pupil];
      return withMatch({ ...group, roster }, result, membersOf(roster).at(-1)!.id);
    });
  }
}
