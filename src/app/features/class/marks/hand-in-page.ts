import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  resource,
} from '@angular/core';
import { rxResource } from '@angular/core/rxjs-interop';
import { RouterLink } from '@angular/router';
import { markbookOf } from 'guess-the-word/classroom';
import { readResultCodes, type ClassResult } from 'guess-the-word/records';
import { SayPipe } from '../../../core/languages/say-pipe';
import { TextField } from '../../../shared/fields/text-field';
import { CopyButton } from '../../../shared/ui/copy-button';
import { workPath } from '../addresses';
import { ClassHomes } from '../home/class-homes';
import { LinkProblem } from '../link-problem';
import { messages as common } from '../messages';
import { remarkOn } from './add-codes';
import { markbookMessages, resultMessages } from './messages';
import { UnmatchedResults } from './unmatched-results';

/** Where a pupil's link or QR code leads. Opening it adds the result. */
@Component({
  selector: 'app-hand-in-page',
  imports: [CopyButton, LinkProblem, RouterLink, SayPipe, TextField, UnmatchedResults],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './hand-in-page.html',
  styles: '.page { max-width: 40rem } app-text-field { word-break: break-all }',
})
export class HandInPage {
  readonly code = input.required<string>();

  protected readonly m = resultMessages;
  protected readonly b = markbookMessages;
  protected readonly c = common;
  protected readonly workPath = workPath;
  private readonly homes = inject(ClassHomes);
  /** A link that was cut before its first marker ends is a damaged code too. */
  protected readonly read = computed(
    () => readResultCodes(this.code())[0] ?? readResultCodes('GTW-')[0]!,
  );
  protected readonly added = resource({
    params: this.read,
    loader: async ({ params }) => (params.ok ? this.add(params.value) : undefined),
  }).value;
  private readonly loaded = rxResource({
    params: () => this.added()?.place?.classId,
    stream: ({ params }) => this.homes.watchClass(params),
  }).value;
  protected readonly view = computed(() => {
    const view = this.loaded();
    return view?.ok ? view : null;
  });
  protected readonly unmatched = computed(() => {
    const [view, read] = [this.view(), this.read()];
    if (!view || !read.ok) return [];
    const own = view.goes.filter(({ id }) => id === read.value.id);
    return markbookOf(view.class, view.assignments, own, Date.now()).unmatched;
  });

  protected rightIn({ marks }: ClassResult): number {
    return marks.filter((mark) => mark !== null).length;
  }

  private async add(result: ClassResult) {
    const reply = await this.homes.addResults([result]);
    if (!reply.ok) return { text: resultMessages.notSaved, place: null };
    const outcome = reply.outcomes[0]!;
    if (!('classId' in outcome)) return { text: remarkOn(result, outcome), place: null };
    const isNew = outcome.type === 'added';
    return { text: isNew ? resultMessages.inMarkbook : resultMessages.handInKnown, place: outcome };
  }
}
