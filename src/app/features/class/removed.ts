// Removing with an Undo, bringing back, and erasing for good.
import {
  ApplicationRef,
  ChangeDetectionStrategy,
  Component,
  computed,
  createComponent,
  inject,
  Injectable,
  input,
  output,
} from '@angular/core';
import { isPresent, LIMITS, type Removable } from 'guess-the-word/classroom';
import type { Text } from 'guess-the-word/engine';
import type { SchoolClass } from 'guess-the-word/records';
import { SayPipe } from '../../core/languages/say-pipe';
import { CatchesFocus } from '../../shared/ui/catches-focus';
import { Confirm } from '../../shared/ui/confirm';
import { sendEach } from './action';
import { ClassHomes, type ClassView } from './home/class-homes';
import { messages } from './messages';

const SHOWN_MILLISECONDS = 15_000;

@Component({
  selector: 'app-undo-notice',
  imports: [CatchesFocus, SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'no-print' },
  template: `
    <p class="notice row spread" role="status" appCatchesFocus [class.error]="!canUndo()">
      {{ text() | say }}
      @if (canUndo()) {
        <button class="small" type="button" (click)="undone.emit()">{{ m.undo | say }}</button>
      }
    </p>
  `,
  styles: `
    p {
      position: fixed;
      inset: auto 0.5rem 0.5rem;
      z-index: 2;
      max-width: 30rem;
      margin-inline: auto;
      border-color: var(--edge);
      overflow-wrap: anywhere;
    }
  `,
})
class UndoNotice {
  readonly text = input.required<Text>();
  readonly canUndo = input.required<boolean>();
  readonly undone = output();

  protected readonly m = messages;
}

/** Each method tells whether it worked, and shows the reason if it did not. */
@Injectable({ providedIn: 'root' })
export class Removals {
  private readonly app = inject(ApplicationRef);
  private readonly homes = inject(ClassHomes);
  private readonly confirm = inject(Confirm);
  private close?: () => void;

  async remove(what: Removable | Removable[], label: Text): Promise<boolean> {
    const isDone = await this.send('remove', what);
    if (isDone) this.show(messages.removed({ what: label }), () => void this.restore(what));
    return isDone;
  }

  restore(what: Removable | Removable[]): Promise<boolean> {
    return this.send('restore', what);
  }

  /** It asks first. */
  async erase(what: Removable | Removable[], label: Text): Promise<boolean> {
    const heading = messages.eraseQuestion({ what: label });
    const question = { heading, detail: messages.eraseCost, yes: messages.erase };
    return (await this.confirm.ask(question)) && this.send('erase', what);
  }

  /** The notice may name a pupil, so it must not outlast the teacher's turn at this device. */
  dismiss(): void {
    this.close?.();
    this.close = undefined;
  }

  private async send(name: 'remove' | 'restore' | 'erase', all: Removable | Removable[]) {
    this.dismiss();
    const reply = await sendEach([all].flat(), (what) => this.homes.request(name, { what }));
    if (!reply.ok) this.show(reply.text);
    return reply.ok;
  }

  private show(text: Text, undo?: () => void): void {
    this.dismiss();
    const notice = createComponent(UndoNotice, { environmentInjector: this.app.injector });
    notice.setInput('text', text);
    notice.setInput('canUndo', undo !== undefined);
    if (undo) notice.instance.undone.subscribe(undo);
    document.body.append(notice.location.nativeElement);
    this.app.attachView(notice.hostView);
    const timer = setTimeout(() => this.dismiss(), SHOWN_MILLISECONDS);
    this.close = () => {
      clearTimeout(timer);
      notice.destroy();
      notice.location.nativeElement.remove();
    };
  }
}

export interface RemovedItem {
  key: string;
  kind: Removable['kind'];
  label: Text;
  what: Removable[];
  deletedAt: number;
}

/** The weeks of one scheme are one item. */
function removedIn({ class: schoolClass, assignments, goes }: ClassView): RemovedItem[] {
  const classId = schoolClass.id;
  const items = new Map<string, RemovedItem>();
  function add(key: string, what: Removable, label: Text, deletedAt: number | null): void {
    if (deletedAt === null) return;
    const all = [...(items.get(key)?.what ?? []), what];
    items.set(key, { key, kind: what.kind, label, what: all, deletedAt });
  }
  for (const { id, name, deletedAt } of schoolClass.pupils) {
    add(`pupil ${id}`, { kind: 'pupil', classId, id }, name, deletedAt);
  }
  for (const { id, name, scheme, deletedAt } of assignments) {
    const key = `work ${scheme?.id ?? id}`;
    const count = (items.get(key)?.what.length ?? 0) + 1;
    const label = scheme && count > 1 ? messages.partOfScheme({ count, name: scheme.name }) : name;
    add(key, { kind: 'assignment', classId, id }, label || messages.noName, deletedAt);
  }
  for (const { id, assignmentId, pupilId, sender, deletedAt } of goes.filter(
    (go) => !isPresent(go),
  )) {
    const name = schoolClass.pupils.find((one) => one.id === pupilId)?.name ?? sender?.name ?? '';
    const work = assignments.find((one) => one.id === assignmentId)?.name ?? '';
    const what = { kind: 'go', classId, assignmentId, id } as const;
    add(`go ${assignmentId} ${id}`, what, messages.resultOf({ name, work }), deletedAt);
  }
  return [...items.values()];
}

function removedClasses(classes: readonly SchoolClass[]): RemovedItem[] {
  return classes.flatMap(({ id, name, deletedAt }): RemovedItem[] => {
    const what = [{ kind: 'class', classId: id } as const];
    const label = name || messages.noClass;
    return deletedAt === null ? [] : [{ key: id, kind: 'class', label, what, deletedAt }];
  });
}

/** What can be brought back. It stands last on its page, so that it pushes nothing aside. */
@Component({
  selector: 'app-removed',
  imports: [SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'no-print', '[hidden]': 'items().length === 0' },
  template: `
    <section class="card stack" aria-labelledby="removed">
      <h2 id="removed" #heading tabindex="-1">{{ m.recentlyRemoved | say }}</h2>
      <p class="muted">{{ m.keptRemoved({ days }) | say }}</p>
      @for (item of items(); track item.key) {
        @let what = item.label;
        <p class="row">
          <bdi>{{ what | say }}</bdi>
          <button
            class="small"
            type="button"
            [attr.aria-label]="m.bringBackThing({ what }) | say"
            (click)="removals.restore(item.what); heading.focus({ preventScroll: true })"
          >
            {{ m.bringBack | say }}
          </button>
          <button
            class="small"
            type="button"
            [attr.aria-label]="m.eraseThing({ what }) | say"
            (click)="removals.erase(item.what, what)"
          >
            {{ m.erase | say }}
          </button>
        </p>
      }
    </section>
  `,
  styles: `
    :host {
      /* The floating Undo must not cover the last row. */
      padding-bottom: 3rem;
    }
    bdi {
      flex: 1 1 8rem;
      overflow-wrap: anywhere;
    }
  `,
})
export class Removed {
  readonly view = input<ClassView>();
  readonly classes = input<readonly SchoolClass[]>([]);
  readonly kinds = input<readonly Removable['kind'][]>(['class', 'pupil', 'assignment', 'go']);

  protected readonly m = messages;
  protected readonly days = LIMITS.daysToRestore;
  protected readonly removals = inject(Removals);
  protected readonly items = computed(() => {
    const view = this.view();
    return [...removedClasses(this.classes()), ...(view ? removedIn(view) : [])]
      .filter(({ kind }) => this.kinds().includes(kind))
      .sort((one, other) => other.deletedAt - one.deletedAt);
  });
}
