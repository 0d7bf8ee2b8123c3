import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { Trash, type TrashItem } from '../../core/storage/trash';
import { CatchesFocus } from '../../shared/ui/catches-focus';
import { SayPipe } from '../../core/languages/say-pipe';
import { JustRemoved } from './just-removed';
import { messages } from './messages';

const MOST_SHOWN = 30;

/** What can be brought back. It stands last on its page, so that it pushes nothing aside. */
@Component({
  selector: 'app-removed',
  imports: [CatchesFocus, SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'no-print', '[hidden]': 'items().length === 0' },
  template: `
    <section class="card stack" aria-labelledby="removed">
      <h2 id="removed" #heading tabindex="-1">{{ m.recentlyRemoved | say }}</h2>
      @for (item of items(); track item.id) {
        @let what = whatOf(item);
        <p class="row spread">
          {{ what | say }}
          <button
            class="small"
            type="button"
            [attr.aria-label]="m.bringBackThing({ what }) | say"
            (click)="trash.restore(item.id); heading.focus({ preventScroll: true })"
          >
            {{ m.bringBack | say }}
          </button>
        </p>
      }
    </section>
    @for (item of latest(); track item.id) {
      <p class="notice row spread" role="status" appCatchesFocus>
        {{ m.removed({ what: whatOf(item) }) | say }}
        <button class="small" type="button" (click)="trash.restore(item.id)">
          {{ m.undo | say }}
        </button>
      </p>
    }
  `,
  styles: `
    p {
      overflow-wrap: anywhere;
    }
    .notice {
      position: fixed;
      inset: auto 0.5rem 0.5rem;
      z-index: 2;
      max-width: 30rem;
      margin-inline: auto;
      border-color: var(--edge);
    }
    :host:has(.notice) {
      padding-bottom: 3rem;
    }
  `,
})
export class Removed {
  readonly kinds = input(['class', 'roster', 'assignment', 'class-result']);

  protected readonly m = messages;
  protected readonly trash = inject(Trash);
  private readonly justRemoved = inject(JustRemoved);
  private readonly all = toSignal(this.trash.items$, { initialValue: [] });
  protected readonly items = computed(() =>
    this.all()
      .filter(({ kind }) => this.kinds().includes(kind))
      .slice(0, MOST_SHOWN),
  );
  protected readonly latest = computed(() =>
    this.items().filter(({ id }) => id === this.justRemoved.id()),
  );

  protected whatOf({ kind, label: name, records }: TrashItem) {
    if (kind === 'class-result') return messages.removedResults({ count: records.length, name });
    return messages.removedThing({ kind, name });
  }
}
