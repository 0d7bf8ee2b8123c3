import { computed, effect, inject, resource, untracked, type Signal } from '@angular/core';
import { Router } from '@angular/router';
import { isDay, type Variant } from 'guess-the-word/engine';
import { withChanges, type Choices } from '../../core/session/choices';
import { dayOptionOf, slotOfDayGame, unfinishedDayOf } from '../../core/session/day-games';
import { openSession, stateOf, viewOf } from '../../core/session/session-signals';
import type { SessionRequest } from '../../core/session/sessions';
import { WordsLanguage } from '../../core/session/words-language';
import { RecordStore } from '../../core/storage/record-store';
import { Today } from '../../core/browser/today';

export interface Address {
  variant: Signal<Variant | undefined>;
  list: Signal<string | undefined>;
  date: Signal<string | undefined>;
}

/**
 * The game that a play page's address names. For a variant with a round a day, a list or a past
 * day is another game and stays in the address. Make it where `inject` may be called.
 */
export class SoloGame {
  private readonly router = inject(Router);
  private readonly today = inject(Today).day;
  private readonly store = inject(RecordStore);
  private readonly wordsLanguage = inject(WordsLanguage);

  readonly dayOption = computed(() => {
    const variant = this.address.variant();
    return variant && dayOptionOf(variant);
  });
  /** Empty for today, whose word is not for practice, and neither is a later day's. */
  readonly date = computed(() => {
    const date = this.address.date() ?? '';
    return this.dayOption() && isDay(date) && date < this.today() ? date : '';
  });
  private readonly language = resource({
    params: () => this.address.variant(),
    loader: ({ params }) => this.wordsLanguage.of(params),
  });
  /** Practice would give away the word of a day whose own round is still under way. */
  private readonly isDayUnfinished = resource({
    params: () => {
      const [variant, date] = [this.address.variant(), this.date()];
      if (!variant || !date || this.address.list() || !this.language.hasValue()) return undefined;
      return { variant, date, language: this.language.value() };
    },
    loader: async ({ params: { variant, date, language } }) =>
      date === (await unfinishedDayOf(this.store, variant, language)),
  });

  readonly opening = openSession(computed(() => this.request()));
  readonly session = computed(() => this.opening().session);
  readonly view = viewOf(this.session);
  readonly state = stateOf(this.session);

  constructor(private readonly address: Address) {
    effect(() => {
      const [listId, session] = [address.list(), this.session()];
      if (!listId || !session || session.variant !== address.variant() || this.dayOption()) return;
      untracked(() => {
        if (session.choices.listId !== listId) void session.choose({ listId });
        // The saved game has it now. Left in the address, a reload would undo a later choice.
        this.go({ list: null }, true);
      });
    });
    effect(() => {
      if (this.isDayUnfinished.value()) untracked(() => this.go({ date: null }, true));
    });
    // A round that was left untouched overnight makes way for the new day's.
    effect(() => {
      this.today();
      untracked(() => this.view()?.state === 'playing' && this.session()?.resume());
    });
  }

  async choose(changes: Partial<Choices>): Promise<void> {
    const [session, dayOption] = [this.session()!, this.dayOption()];
    if (changes.language) this.wordsLanguage.choose(session.variant, changes.language);
    if (!dayOption) return session.choose(changes);

    const before = session.choices;
    const { language, listId, options } = withChanges(before, changes, session.variant);
    const date = options[dayOption];
    if (language === before.language && listId === before.listId && date === this.date()) {
      return session.choose(changes);
    }
    this.language.set(language);
    this.go({ list: listId, date: date || null });
  }

  playDay(date: string): void {
    this.go({ date: date || null });
  }

  private request(): SessionRequest | undefined {
    const [variant, dayOption] = [this.address.variant(), this.dayOption()];
    if (!variant || !this.language.hasValue()) return undefined;
    const language = this.language.value();
    if (!dayOption) return { variant, language };
    if (this.isDayUnfinished.isLoading() || this.isDayUnfinished.value()) return undefined;
    const [date, listId] = [this.date(), this.address.list() ?? null];
    const slot = slotOfDayGame(variant, { language, date, listId });
    return { variant, language, slot, listId, options: { [dayOption]: date } };
  }

  private go(queryParams: Record<string, unknown>, replaceUrl = false): void {
    void this.router.navigate([], { queryParams, queryParamsHandling: 'merge', replaceUrl });
  }
}
