import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  computed,
  ElementRef,
  inject,
  signal,
  viewChild,
} from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { ActivatedRoute } from '@angular/router';
import type { Text } from 'guess-the-word/engine';
import { preferencesFormat, withChoices, type Discarded } from 'guess-the-word/records';
import { putWordsBack } from '../../core/lists/removed-words';
import { keyOf, type Records } from '../../core/storage/records';
import { Confirm } from '../../shared/ui/confirm';
import { Pager, Pages } from '../../shared/fields/pager';
import { RecordStore } from '../../core/storage/record-store';
import { DAYS_IN_TRASH, Trash, type TrashItem } from '../../core/storage/trash';
import { SayPipe } from '../../core/languages/say-pipe';
import { Wording } from '../../core/languages/wording';
import { messages as m } from './messages';
import { RecordNames } from './record-names';

/** All that was deleted lately, of any kind. */
@Component({
  selector: 'app-trash-card',
  imports: [Pager, SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './trash-card.html',
  styleUrl: './trash-card.css',
  host: { class: 'card stack', role: 'region', 'aria-labelledby': 'deleted' },
})
export class TrashCard {
  private readonly trash = inject(Trash);
  private readonly confirm = inject(Confirm);
  private readonly names = inject(RecordNames);
  private readonly wording = inject(Wording);
  /** The rows that were dealt with on this visit. They stay, and say what became of them. */
  private readonly settled = signal<readonly { item: TrashItem; outcome: Text }[]>([]);
  private readonly heading = viewChild.required<ElementRef<HTMLElement>>('heading');
  private readonly arrivals = new Map<string, number>();

  protected readonly m = m;
  protected readonly days = DAYS_IN_TRASH;
  protected readonly cannotRead = toSignal(inject(RecordStore).cannotRead$);
  protected readonly items = toSignal(this.trash.items$);
  protected readonly dates = computed(
    () =>
      new Intl.DateTimeFormat(this.wording.language(), { dateStyle: 'medium', timeStyle: 'short' }),
  );
  protected readonly pages = new Pages(
    () => {
      const open = (this.items() ?? []).map((item) => ({ item, outcome: null }));
      const rows = new Map([...open, ...this.settled()].map((row) => [row.item.id, row]));
      // What arrives meanwhile, such as the copy that a restored one displaces, comes last.
      for (const id of rows.keys())
        if (!this.arrivals.has(id)) this.arrivals.set(id, this.arrivals.size);
      return [...rows.values()]
        .sort((one, other) => this.arrivals.get(one.item.id)! - this.arrivals.get(other.item.id)!)
        .map((row) => ({ ...row, what: this.names.ofDiscarded(row.item) }));
    },
    () => null,
  );

  constructor() {
    // Other pages link here. The heading can reach the top only once the rows are below it.
    const isWanted = inject(ActivatedRoute).snapshot.fragment === 'deleted';
    const hasLoaded = computed(() => this.items() !== undefined);
    afterRenderEffect(() => {
      if (isWanted && hasLoaded()) this.heading().nativeElement.focus();
    });
  }

  protected async bringBack(item: TrashItem, status: HTMLElement): Promise<void> {
    this.settle(item, m.broughtBack, status);
    await this.trash.restore(item.id, putBack);
  }

  protected async deleteForGood(item: TrashItem, what: Text, status: HTMLElement): Promise<void> {
    const question = { heading: m.confirmForGood, detail: what, yes: m.deleteForGood };
    if (!(await this.confirm.ask(question))) return;
    this.settle(item, m.deletedForGood, status);
    await this.trash.deleteForGood(item.id);
  }

  private settle(item: TrashItem, outcome: Text, status: HTMLElement): void {
    this.settled.update((rows) => [...rows, { item, outcome }]);
    status.focus({ preventScroll: true });
  }
}

/** What is left to do once the trash has restored an item's whole records. */
async function putBack(records: Records, item: Discarded): Promise<void> {
  await putWordsBack(records, item);
  if (!item.records.some(({ key }) => key.startsWith(keyOf(preferencesFormat, '')))) return;
  // The later choice wins, in open tabs and in imports, so these must count as chosen now.
  for (const [name, restored] of await records.all(preferencesFormat)) {
    await records.put(preferencesFormat, name, withChoices(restored, restored, Date.now()));
  }
}
