import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { SayPipe } from '../../../../core/languages/say-pipe';
import { byName } from '../../../../core/lists/list-labels';
import { injectLists } from '../../../../core/lists/list-store';
import { Confirm } from '../../../../shared/ui/confirm';
import { Action } from '../../action';
import { messages as common } from '../../messages';
import { messages } from './messages';
import { ServerLists, type ListOnServer } from './server-lists';

interface Dated {
  id: string;
  savedAt: number;
}

/** Those that the other side lacks, or has an earlier copy of. */
function aheadOf<List extends Dated>(lists: readonly List[], others: readonly Dated[]): List[] {
  const times = new Map(others.map(({ id, savedAt }) => [id, savedAt]));
  return lists.filter(({ id, savedAt }) => savedAt > (times.get(id) ?? -1));
}

@Component({
  selector: 'app-lists-panel',
  imports: [SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'card stack', role: 'region', 'aria-labelledby': 'lists' },
  template: `
    <h2 id="lists">{{ m.lists | say }}</h2>
    <p class="muted">{{ m.aboutLists | say }}</p>
    @if (there(); as there) {
      @if (unsent().length; as count) {
        <p class="notice row">
          <span class="grows">{{ m.unsent({ count }) | say }}</span>
          <button class="small" type="button" (click)="send()">{{ m.send | say }}</button>
        </p>
      }
      @if (uncopied().length; as count) {
        <p class="notice row">
          <span class="grows">{{ m.uncopied({ count }) | say }}</span>
          <button class="small" type="button" (click)="copy()">{{ m.copy | say }}</button>
        </p>
      }
      <p class="notice error" role="alert">{{ action.problem() | say }}</p>
      @if (there.length; as count) {
        <details [open]="count <= 10">
          <summary>{{ m.listCount({ count }) | say }}</summary>
          <ul class="lines">
            @for (list of there; track list.id) {
              <li class="row">
                <bdi class="grows">{{ list.name }}</bdi>
                <small class="muted">{{ c.words({ count: list.wordCount }) | say }}</small>
                <button
                  class="small"
                  type="button"
                  [attr.aria-label]="c.removeNamed({ name: list.name }) | say"
                  (click)="remove(list)"
                >
                  {{ c.remove | say }}
                </button>
              </li>
            }
          </ul>
        </details>
      } @else {
        <p>{{ m.noLists | say }}</p>
      }
    }
  `,
  styleUrl: '../teacher.css',
})
export class ListsPanel {
  protected readonly m = messages;
  protected readonly c = common;
  protected readonly action = new Action();
  private readonly server = inject(ServerLists);
  private readonly confirm = inject(Confirm);
  private readonly here = injectLists();
  private readonly all = toSignal(this.server.all$);

  protected readonly there = computed(() => this.all() && [...this.all()!].sort(byName));
  protected readonly unsent = computed(() => aheadOf(this.here() ?? [], this.all() ?? []));
  protected readonly uncopied = computed(() => aheadOf(this.all() ?? [], this.here() ?? []));

  protected readonly send = () => this.action.run(() => this.server.send(this.unsent()));
  protected readonly copy = () =>
    this.action.run(() => this.server.copy(this.uncopied().map(({ id }) => id)));

  protected async remove({ id, name }: ListOnServer): Promise<void> {
    const heading = messages.removeListQuestion({ name });
    const question = { heading, detail: messages.removeListCost, yes: common.remove };
    if (await this.confirm.ask(question)) await this.action.run(() => this.server.remove(id));
  }
}
