import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  input,
  resource,
  signal,
} from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { NonNullableFormBuilder } from '@angular/forms';
import { offeredLanguage, type Text } from 'guess-the-word/engine';
import { listDeck } from 'guess-the-word/learn';
import { deckIdOf, type LearnDeck } from 'guess-the-word/records';
import { spelling } from 'guess-the-word/variants';
import { FORMS } from '../../shared/fields/forms';
import { SelectField } from '../../shared/fields/select-field';
import { languageName, listGroups } from '../../core/lists/list-labels';
import { injectLists } from '../../core/lists/list-store';
import { RecordStore } from '../../core/storage/record-store';
import { SayPipe } from '../../core/languages/say-pipe';
import { Wording } from '../../core/languages/wording';
import { assignmentDecks } from '../../core/learn/assignments';
import { LearnStore } from '../../core/learn/learn-store';
import { messages as learnMessages } from '../../shared/learn/messages';
import { messages as m } from './messages';
import { PACK_NAMES, packDeck } from './packs';

interface Offer {
  value: string;
  label: Text;
  load(): LearnDeck | Promise<LearnDeck>;
}

const offerOf = (deck: LearnDeck): Offer => ({
  value: deckIdOf(deck),
  label: deck.name || m.words,
  load: () => deck,
});

@Component({
  selector: 'app-add-deck',
  imports: [FORMS, SayPipe, SelectField],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'card stack', role: 'region', 'aria-labelledby': 'add-deck' },
  templateUrl: './add-deck.html',
})
export class AddDeck {
  readonly learnerId = input.required<string>();

  protected readonly m = { ...learnMessages, ...m };
  private readonly store = inject(LearnStore);
  private readonly records = inject(RecordStore);
  private readonly lists = injectLists();
  private readonly interfaceLanguage = inject(Wording).language;
  private readonly assignments = resource({
    params: this.learnerId,
    loader: ({ params }) => assignmentDecks(this.records, params),
    defaultValue: [],
  });

  protected readonly outcome = signal<'added' | 'notLoaded' | null>(null);
  protected readonly form = inject(NonNullableFormBuilder).group({
    offer: '',
    language: offeredLanguage(spelling, this.interfaceLanguage()) ?? 'en',
  });
  protected readonly languages = computed(() =>
    spelling.languages!.map((value) => ({
      value,
      label: languageName(value, this.interfaceLanguage()),
    })),
  );
  protected readonly groups = computed(() => {
    const packs = Object.entries(PACK_NAMES).map(([id, name]): Offer => ({
      value: id,
      label: name,
      load: () => packDeck(id, this.form.getRawValue().language),
    }));
    return [
      ...listGroups(this.lists() ?? [], (list) => offerOf(listDeck(list))),
      { label: m.assignments, choices: this.assignments.value().map(offerOf) },
      { label: m.packs, choices: packs },
    ].filter(({ choices }) => choices.length > 0);
  });

  private readonly offers = computed(() => this.groups().flatMap(({ choices }) => choices));
  private readonly picked = toSignal(this.form.controls.offer.valueChanges);
  /** The first, until another is picked: lists arrive after the packs. */
  private readonly chosen = computed(
    () => this.offers().find(({ value }) => value === this.picked()) ?? this.offers()[0]!,
  );
  protected readonly isPack = computed(() => this.chosen().value in PACK_NAMES);

  constructor() {
    effect(() => this.form.patchValue({ offer: this.chosen().value }, { emitEvent: false }));
    this.form.valueChanges.subscribe(() => this.outcome.set(null));
  }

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
