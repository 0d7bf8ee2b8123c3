import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { Router } from '@angular/router';
import { variantTexts, withDefaults, type Options } from 'guess-the-word/engine';
import {
  MAX_CLASS_LIVES,
  MAX_NAME_LENGTH,
  PICTURES,
  reworded,
  type Assignment,
  type ClassSettings,
} from 'guess-the-word/records';
import { cleanText } from 'guess-the-word/words';
import { LanguageField } from '../../../shared/fields/language-field';
import { SelectField } from '../../../shared/fields/select-field';
import { ListStore } from '../../../core/lists/list-store';
import { OptionsForm } from '../../../shared/options/options-form';
import { PICTURE_LABELS } from '../../../shared/picture/picture';
import { SayPipe } from '../../../core/languages/say-pipe';
import { markbookPath } from '../addresses';
import { ClassStore } from '../class-store';
import { ClassAndDate } from './class-and-date';
import { messages } from './messages';
import { WordSources } from './word-sources';

/** Each change is stored at once, on the assignment as it then stands. */
@Component({
  selector: 'app-settings-form',
  imports: [ClassAndDate, LanguageField, OptionsForm, SayPipe, SelectField],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './settings-form.html',
  host: { class: 'card stack', role: 'region', 'aria-labelledby': 'settings' },
  styles: `
    .columns {
      --column: 11rem;
      gap: 0.75rem;
      align-items: end;
    }
    .whole {
      grid-column: 1 / -1;
    }
  `,
})
export class SettingsForm {
  readonly assignment = input.required<Assignment>();

  protected readonly m = messages;
  protected readonly longestName = MAX_NAME_LENGTH;
  private readonly store = inject(ClassStore);
  private readonly router = inject(Router);
  private readonly lists = inject(ListStore).lists;
  private readonly variants = inject(WordSources).variants;

  protected readonly games = this.variants.map((variant) => ({
    value: variant.id,
    label: variantTexts(variant).name,
  }));
  protected readonly lives = [
    { value: '', label: messages.asUsual },
    ...Array.from({ length: MAX_CLASS_LIVES }, (_, less) => String(less + 1)).map((value) => ({
      value,
      label: value,
    })),
  ];
  protected readonly hints = [
    { value: '', label: messages.shown },
    { value: 'on-request', label: messages.onRequest },
  ];
  protected readonly pictures = PICTURES.map((value) => ({ value, label: PICTURE_LABELS[value] }));

  protected readonly settings = computed(() => this.assignment().settings);
  protected readonly variant = computed(() =>
    this.variants.find(({ id }) => id === this.settings().variant),
  );
  protected readonly options = computed(() =>
    withDefaults(this.variant()?.options, this.settings().options),
  );
  protected readonly leftOut = computed(() => {
    const context = { entries: this.assignment().entries, options: this.options() };
    return context.entries.filter((entry) => this.variant()?.suits?.(entry, context) === false)
      .length;
  });
  /** The list's words, where they are no longer the assignment's. */
  protected readonly newEntries = computed(() => {
    const { source, entries } = this.assignment();
    const now = this.lists()?.find(({ id }) => id === source?.id)?.entries;
    return now && textOf(now) !== textOf(entries) ? now : undefined;
  });

  protected change(change: Partial<Assignment>): void {
    void this.store.changeAssignment(this.assignment().id, (now) => ({ ...now, ...change }));
  }

  protected rename(typed: string): void {
    if (cleanText(typed)) this.change({ name: cleanText(typed) });
  }

  protected set(change: Partial<ClassSettings>): void {
    void this.store.changeAssignment(this.assignment().id, (now) => ({
      ...now,
      settings: { ...now.settings, ...change },
    }));
  }

  protected setPicture(chosen: string): void {
    this.set({ picture: PICTURES.find((picture) => picture === chosen) });
  }

  /** Only what differs from the game's own goes into the link. */
  protected setOptions(chosen: Options): void {
    const usual = withDefaults(this.variant()?.options);
    const all = Object.entries({ ...this.options(), ...chosen });
    this.set({ options: Object.fromEntries(all.filter(([name, value]) => value !== usual[name])) });
  }

  protected useWords(entries: Assignment['entries']): void {
    void this.store.changeAssignment(this.assignment().id, (now) => reworded(now, entries));
  }

  protected async remove(): Promise<void> {
    const group = this.store.classOf(this.assignment());
    await this.store.removeAssignment(this.assignment());
    await this.router.navigate(group ? markbookPath(group.id) : ['/class/results'], {
      replaceUrl: true,
    });
  }
}

function textOf(entries: Assignment['entries']): string {
  return JSON.stringify(entries.map(({ word, hint, picture }) => [word, hint, picture]));
}
