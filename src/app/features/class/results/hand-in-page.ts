import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  resource,
} from '@angular/core';
import { RouterLink } from '@angular/router';
import { readResultCodes } from 'guess-the-word/records';
import { CopyButton } from '../../../shared/ui/copy-button';
import { SayPipe } from '../../../core/languages/say-pipe';
import { ClassStore } from '../class-store';
import { LinkProblem } from '../link-problem';
import { messages as common } from '../messages';
import { messages } from './messages';
import { homeOf, sortCodes } from './sort-codes';
import { UnmatchedResults } from './unmatched-results';

/** Where a pupil's link or QR code leads. Opening it adds the result. */
@Component({
  selector: 'app-hand-in-page',
  imports: [CopyButton, LinkProblem, RouterLink, SayPipe, UnmatchedResults],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './hand-in-page.html',
  styles: '.page { max-width: 40rem } textarea { word-break: break-all }',
})
export class HandInPage {
  readonly code = input.required<string>();

  protected readonly m = messages;
  protected readonly c = common;
  private readonly store = inject(ClassStore);
  /** A link that was cut before its first marker ends is a damaged code too. */
  protected readonly found = computed(
    () => readResultCodes(this.code())[0] ?? readResultCodes('GTW-')[0]!,
  );
  protected readonly adding = resource({
    params: () => (this.found().ok ? this.code() : undefined),
    loader: async ({ params }) => {
      const { toKeep, remarks } = sortCodes(params, await this.store.read());
      await this.store.addResults(toKeep);
      return { remark: remarks[0]?.what, isNew: toKeep.length > 0 };
    },
  });
  protected readonly home = computed(() => {
    const found = this.found();
    if (!found.ok) return undefined;
    const { assignment, words } = homeOf(found.value, this.store.assignments());
    if (!assignment || !words) return undefined;
    const group = this.store.classOf(assignment);
    const { unmatched } = this.store.markbook(group, [assignment]);
    const own = unmatched.filter(({ result }) => result.id === found.value.id);
    return { assignment, group, unmatched: own };
  });
  protected readonly guessed = (marks: readonly unknown[]) =>
    marks.filter((mark) => mark !== null).length;
}
