import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  output,
  signal,
} from '@angular/core';
import type { Text } from 'guess-the-word/engine';
import {
  editRoster,
  MAX_NAME_LENGTH,
  MAX_ROSTER,
  membersOf,
  readRoster,
  type SchoolClass,
} from 'guess-the-word/records';
import { cleanText } from 'guess-the-word/words';
import { Draft } from '../../../shared/fields/draft';
import { SayPipe } from '../../../core/languages/say-pipe';
import { ClassStore } from '../class-store';
import { messages as common } from '../messages';
import { messages } from './messages';

/** Makes a class, or changes one. */
@Component({
  selector: 'app-class-form',
  imports: [SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './class-form.html',
  styleUrl: '../results/report.css',
})
export class ClassForm {
  readonly group = input<SchoolClass>();
  /** With the id of the class. */
  readonly saved = output<string>();

  protected readonly m = messages;
  protected readonly c = common;
  protected readonly longestName = MAX_NAME_LENGTH;
  private readonly store = inject(ClassStore);
  private isSaving = false;

  private readonly draft = new Draft(() => `class/${this.group()?.id ?? 'new'}`, 'form');
  readonly isTyped = computed(() => this.draft.text() !== '');
  protected readonly shown = computed((): Typed => {
    if (this.isTyped()) return JSON.parse(this.draft.text());
    const { name = '', roster = [] } = this.group() ?? {};
    return { name, text: roster.join('\n'), seen: roster };
  });
  private readonly roster = computed(() => readRoster(this.shown().text));
  protected readonly members = computed(() => membersOf(this.roster().slice(0, MAX_ROSTER)));
  protected readonly count = computed(() => this.roster().length);
  protected readonly problem = signal<Text>('');

  protected type(change: Partial<Typed>): void {
    this.draft.set(JSON.stringify({ ...this.shown(), ...change }));
  }

  protected async save(event: Event): Promise<void> {
    event.preventDefault();
    const [name, roster, { seen }] = [cleanText(this.shown().name), this.roster(), this.shown()];
    const tooMany = roster.length > MAX_ROSTER ? messages.tooManyPupils({ count: MAX_ROSTER }) : '';
    this.problem.set(name ? tooMany : messages.needsName);
    if (this.problem() || this.isSaving) return;
    this.isSaving = true;
    try {
      const id = this.group()?.id ?? (await this.store.addClass(name, roster));
      if (this.group()) {
        await this.store.changeClass(id, (now) => ({
          ...now,
          name,
          roster: editRoster(now.roster, seen, roster),
        }));
      }
      this.draft.set('');
      this.saved.emit(id);
    } finally {
      this.isSaving = false;
    }
  }
}

interface Typed {
  name: string;
  text: string;
  /** The roster that the typing started from. */
  seen: readonly string[];
}
