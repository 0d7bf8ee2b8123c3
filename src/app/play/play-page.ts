import {
  Component,
  afterRenderEffect,
  computed,
  effect,
  ElementRef,
  inject,
  input,
  signal,
  untracked,
  viewChild,
} from '@angular/core';
import { Router } from '@angular/router';
import { Table } from '../board/table';
import { WordSource } from './word-source';
import { GameOptions } from '../options/game-options';
import { NotFound } from '../shell/not-found';
import { SessionFailure } from '../session/session-failure';
import { Lazy } from '../ui/lazy';
import { VariantRegistry } from '../variants/variant-registry';
import { openSession } from '../session/session-signals';

const PANELS = [
  {
    name: 'Rules',
    size: 'brief',
    load: () => import('../board/rules-panel').then((file) => file.RulesPanel),
  },
  {
    name: 'Coach',
    size: 'narrow',
    load: () => import('../coach/coach-panel').then((file) => file.CoachPanel),
  },
  {
    name: 'Inspector',
    size: 'wide',
    load: () => import('../inspector/inspector-panel').then((file) => file.InspectorPanel),
  },
];
type Panel = (typeof PANELS)[number];

@Component({
  selector: 'app-play-page',
  imports: [SessionFailure, GameOptions, Lazy, NotFound, Table, WordSource],
  templateUrl: './play-page.html',
  styleUrl: './play-page.css',
})
export class PlayPage {
  readonly variantId = input.required<string>();
  /** From `?list=`: one of the player's lists, to be played from now on. */
  readonly list = input<string>();

  private readonly registry = inject(VariantRegistry);
  protected readonly variant = computed(() => this.registry.find(this.variantId()));
  protected readonly opening = openSession(
    computed(() => {
      const variant = this.variant();
      return variant && { variant };
    }),
  );
  protected readonly panels = PANELS;
  protected readonly openPanel = signal<Panel | null>(null);
  private readonly panelCard = viewChild<ElementRef<HTMLElement>>('panelCard');

  constructor() {
    // On a phone the panel opens below the keys, where nobody would notice it.
    afterRenderEffect(() => {
      const card = this.openPanel() && this.panelCard()?.nativeElement;
      if (card && card.offsetTop > innerHeight / 2) card.scrollIntoView({ block: 'center' });
    });

    const router = inject(Router);
    effect(() => {
      const [listId, { session }] = [this.list(), this.opening()];
      if (!listId || !session || session.variant !== this.variant()) return;
      untracked(() => {
        if (session.choices().listId !== listId) void session.choose({ listId });
        // The saved game has it now. Left in the address, a reload would undo a later choice.
        void router.navigate([], { replaceUrl: true });
      });
    });
  }

  protected toggle(panel: Panel): void {
    this.openPanel.update((open) => (open === panel ? null : panel));
  }
}
