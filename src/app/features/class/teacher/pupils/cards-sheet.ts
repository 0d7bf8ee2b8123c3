import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  resource,
  signal,
} from '@angular/core';
import { cardLink, isPresent, withNumberedNames } from 'guess-the-word/classroom';
import { SayPipe } from '../../../../core/languages/say-pipe';
import { ClassServer } from '../../../../core/server/class-server';
import { SelectField } from '../../../../shared/fields/select-field';
import { Confirm } from '../../../../shared/ui/confirm';
import { Action } from '../../action';
import type { ClassView } from '../../home/class-homes';
import { TeacherAccount } from '../../home/teacher-account';
import { messages as common } from '../../messages';
import { messages as roomMessages } from '../../room/messages';
import { QrCode } from '../../share/qr-code';
import { drawQr } from '../../share/qr-drawing';
import { keepLast } from '../watch-class';
import { messages as m } from './messages';

/** The pupils' cards, ten to a sheet. */
@Component({
  selector: 'app-cards-sheet',
  imports: [QrCode, SayPipe, SelectField],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <div class="stack no-print top">
      <p class="muted">{{ m.aboutCards | say }}</p>
      @if (server.info()?.isLocalOnly) {
        <p class="notice">{{ r.localOnly | say }}</p>
      }
      <div class="row bottom">
        <app-select-field
          [label]="m.cardsOf"
          [choices]="choices()"
          [value]="chosen()"
          (changed)="chosen.set($event)"
        />
        <button class="primary" type="button" (click)="print()">{{ c.print | say }}</button>
      </div>
      <p class="notice error" role="alert">{{ problem() | say }}</p>
    </div>
    <ul>
      @for (card of cards(); track card.id) {
        <li>
          <article [attr.aria-label]="card.name">
            <app-qr-code [drawing]="card.qr" />
            <div>
              <h2 dir="auto">{{ card.name }}</h2>
              <p dir="auto">{{ view().class.name }}</p>
              <p class="code" dir="ltr" translate="no">{{ card.code }}</p>
              <small>{{ m.howToUse({ address: address() }) | say }}</small>
            </div>
          </article>
          <button
            class="small no-print"
            type="button"
            [attr.aria-label]="m.replaceNamed({ name: card.name }) | say"
            (click)="replace(card.id, card.name)"
          >
            {{ m.replace | say }}
          </button>
        </li>
      }
    </ul>
  `,
  styleUrl: './cards-sheet.css',
})
export class CardsSheet {
  readonly view = input.required<ClassView>();

  protected readonly m = m;
  protected readonly c = common;
  protected readonly r = roomMessages;
  protected readonly server = inject(ClassServer);
  protected readonly print = () => print();
  /** The id of a group or of a pupil. Empty for all. */
  protected readonly chosen = signal('');
  private readonly replacing = new Action();
  private readonly account = inject(TeacherAccount);
  private readonly confirm = inject(Confirm);
  private readonly own = computed(() => this.view().class);
  private readonly pupils = computed(() => withNumberedNames(this.own().pupils.filter(isPresent)));
  private readonly asked = resource({
    params: this.own,
    loader: ({ params }) => this.account.request('cards', { classId: params.id }),
  });
  private readonly answer = keepLast(this.asked.value);

  protected readonly address = computed(() => `${this.server.site()}#/join`);
  protected readonly problem = computed(() => {
    const reply = this.asked.value();
    return this.replacing.problem() ?? (reply?.ok === false ? reply.text : null);
  });
  protected readonly choices = computed(() => [
    { value: '', label: common.wholeClass },
    ...[...this.own().groups, ...this.pupils()].map(({ id, name }) => ({ value: id, label: name })),
  ]);
  protected readonly cards = computed(() =>
    this.pupils()
      .filter(({ id, groupId }) => ['', id, groupId].includes(this.chosen()))
      .flatMap(({ id, name }) => {
        const code = this.answer()?.cards[id];
        return code ? [{ id, name, code, qr: drawQr(cardLink(this.server.site(), code))! }] : [];
      }),
  );

  protected async replace(pupilId: string, name: string): Promise<void> {
    const heading = m.replaceQuestion({ name });
    if (!(await this.confirm.ask({ heading, detail: m.replaceCost, yes: m.replace }))) return;
    const request = { classId: this.own().id, pupilId };
    if (await this.replacing.run(() => this.account.request('replaceCard', request))) {
      this.chosen.set(pupilId);
      this.asked.reload();
    }
  }
}
