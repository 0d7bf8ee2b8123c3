import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  resource,
  signal,
} from '@angular/core';
import { offeredLanguage, type Text } from 'guess-the-word/engine';
import { listDeck } from 'guess-the-word/learn';
import { deckIdOf, type LearnDeck } from 'guess-the-word/records';
import { spelling } from 'guess-the-word/variants';
import { SelectField } from '../../shared/fields/select-field';
import { languageName } from '../../core/lists/list-labels';
import { ListStore } from '../../core/lists/list-store';
import { RecordStore } from '../../core/storage/record-store';
import { SayPipe } from '../../core/languages/say-pipe';
import { Wording } from '../../core/languages/wording';
import { assignmentDecks } from '../../core/learn/assignments';
import { LearnStore } from '../../core/learn/learn-store';
import { messages as learnMessages } from '../../shared/learn/messages';
import { messages as m } from './messages';
import { PACK_NAMES, packDeck } from './packs';

interface Offer {
  id: string;
  name: Text;
  load(): LearnDeck | Promise<LearnDeck>;
}

const offerOf = (deck: LearnDeck): Offer => ({
  id: deckIdOf(deck),
  name: deck.name || m.words,
  load: () => deck,
});

@Component({
  selector: 'app-add-deck',
  imports: [SayPipe, SelectField],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'card stack', role: 'region', 'aria-labelledby': 'add-deck' },
  templateUrl: './add-deck.html',
})
export class AddDeck {
  protected readonly m = { ...learnMessages, ...m };
  private readonly store = inject(LearnStore);
  private readonly records = inject(RecordStore);
  private readonly lists = inject(ListStore).lists;
  private readonly interfaceLanguage = inject(Wording).language;
  private readonly assignments = resource({
    params: this.store.learnerId,
    loader: ({ params }) => assignmentDecks(this.records, params),
    defaultValue: [],
  });

  protected readonly outcome = signal<'added' | 'notLoaded' | null>(null);
  protected readonly language = signal(offeredLanguage(spelling, this.interfaceLanguage()) ?? 'en');
  protected readonly languages = computed(() =>
    spelling.languages!.map((value) => ({
      value,
      label: languageName(value, this.interfaceLanguage()),
    })),
  );
  protected readonly groups = computed(() => {
    const lists = (this.lists() ?? []).map(listDeck).map(offerOf);
    const packs = Object.entries(PACK_NAMES).map(([id, name]): Offer => ({
      id,
      name,
      load: () => packDeck(id, this.language()),
    }));
    return [
      { label: m.myLists, offers: lists },
      { label: m.assignments, offers: this.assignments.value().map(offerOf) },
      { label: m.packs, offers: packs },
    ].filter(({ offers }) => offers.length > 0);
  });

  private readonly offers = computed(() => this.groups().flatMap(({ offers }) => offers));
  protected readonly chosenId = signal<string | null>(null);
  protected readonly chosen = computed(
    () => this.offers().find(({ id }) => id === this.chosenId()) ?? this.offers()[0]!,
  );
  protected readonly isPack = computed(() => this.chosen().id in PACK_NAMES);

  protected async add(): Promise<void> {
    this.outcome.set(null);
    try {
      await this.store.plan(await this.chosen().load());
      this.outcome.set('added');
    } catch {
      this.outcome.set('notLoaded');
    }
  }
}
