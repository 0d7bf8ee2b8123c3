import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  linkedSignal,
} from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { FormControl, FormGroup } from '@angular/forms';
import { Router } from '@angular/router';
import { readClassLink, type ClassResult } from 'guess-the-word/records';
import { SayPipe } from '../../../../core/languages/say-pipe';
import { ClassServer } from '../../../../core/server/class-server';
import { FileButton } from '../../../../shared/fields/file-button';
import { FORMS, validator } from '../../../../shared/fields/forms';
import { TextField } from '../../../../shared/fields/text-field';
import { Confirm } from '../../../../shared/ui/confirm';
import { Action } from '../../action';
import { classPath } from '../../addresses';
import { ClassHomes } from '../../home/class-homes';
import { WaitingResults } from '../../home/waiting-results';
import { CodesForm } from '../../marks/codes-form';
import { linkIn } from '../../marks/link-in';
import { messages as common } from '../../messages';
import { Phrases } from '../account/phrases';
import { ServerGate } from '../account/server-gate';
import { readClassFile } from './class-file';
import { messages as m } from './messages';

function faultOfLink(pasted: string) {
  const link = linkIn(pasted);
  if (!link) return m.noLink;
  const read = readClassLink(link);
  return read.ok ? null : read.text;
}

/** What comes from outside: result codes, a link that another device made, and a class file. */
@Component({
  selector: 'app-from-elsewhere',
  imports: [CodesForm, FileButton, FORMS, SayPipe, ServerGate, TextField],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <details [open]="isOpen()">
      <summary>{{ m.fromElsewhere | say }}</summary>
      <div class="columns sides">
        <app-codes-form />
        <div class="stack sections">
          <form class="card stack" novalidate [formGroup]="form" (ngSubmit)="openLink()">
            <h2>{{ m.elsewhere | say }}</h2>
            @for (list of waiting(); track list.id) {
              @let name = list.name;
              <p class="notice row spread">
                {{ m.waiting({ count: list.results.length, name }) | say }}
                <button
                  class="small"
                  type="button"
                  [attr.aria-label]="c.removeNamed({ name }) | say"
                  (click)="drop(list.results, name)"
                >
                  {{ c.remove | say }}
                </button>
              </p>
            }
            <app-text-field
              formControlName="link"
              type="url"
              dir="ltr"
              verbatim
              [label]="m.classLink"
            >
              <button>{{ m.openResults | say }}</button>
            </app-text-field>
          </form>
          <section class="card stack" aria-labelledby="file">
            <h2 id="file">{{ m.classFile | say }}</h2>
            <p class="muted">
              {{ m.aboutImport | say }} {{ (info() ? m.importGoesToServer : null) | say }}
            </p>
            <app-server-gate />
            <app-file-button accept=".json" [label]="m.importClass" (picked)="import($event)" />
            <p class="notice error" role="alert">{{ importing.problem() | say }}</p>
          </section>
        </div>
      </div>
    </details>
  `,
  styleUrl: '../teacher.css',
  styles: 'details > div { margin-top: 0.75rem }',
})
export class FromElsewhere {
  readonly startsOpen = input.required<boolean>();

  protected readonly m = m;
  protected readonly c = common;
  protected readonly info = inject(ClassServer).info;
  protected readonly importing = new Action();
  protected readonly form = new FormGroup({
    link: new FormControl('', { nonNullable: true, validators: validator(faultOfLink) }),
  });
  private readonly confirm = inject(Confirm);
  private readonly homes = inject(ClassHomes);
  private readonly phrases = inject(Phrases);
  private readonly router = inject(Router);
  private readonly store = inject(WaitingResults);
  private readonly results = toSignal(this.store.all$, { initialValue: [] });

  /** Results whose words this device does not have, by their list. */
  protected readonly waiting = computed(() => {
    const lists = new Map<string, ClassResult[]>();
    for (const result of this.results()) {
      lists.set(result.listId, [...(lists.get(result.listId) ?? []), result]);
    }
    return Array.from(lists, ([id, results]) => ({ id, name: results[0]!.listName, results }));
  });
  /** It opens by itself, and only the teacher closes it. */
  protected readonly isOpen = linkedSignal<boolean, boolean>({
    source: () => this.startsOpen() || this.waiting().length > 0 || !!this.importing.problem(),
    computation: (isWanted, before) => isWanted || !!before?.value,
  });

  protected openLink(): void {
    if (this.form.invalid) return;
    void this.router.navigate(['/class/results', linkIn(this.form.controls.link.value)]);
  }

  protected async drop(results: readonly ClassResult[], name: string): Promise<void> {
    const heading = m.dropWaiting({ name });
    const question = { heading, detail: m.dropWaitingCost, yes: common.remove };
    if (await this.confirm.ask(question)) await this.store.remove(results);
  }

  protected async import(file: File): Promise<void> {
    await this.importing.run(async () => {
      const read = await readClassFile(file);
      const reply = read.ok ? await this.homes.importFile(read.file) : read;
      if (reply.ok) await this.phrases.giveFirst(classPath(reply.classId));
      return reply;
    });
  }
}
