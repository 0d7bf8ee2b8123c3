import { signal, type Injector } from '@angular/core';
import { problem, type Poster, type Problem, type PupilView } from 'guess-the-word/classroom';
import type { Text } from 'guess-the-word/engine';
import type { KeptSeat } from 'guess-the-word/records';
import type { VariantRegistry } from '../../../../core/variants/variant-registry';
import { Connection } from '../connection';
import { messages as m } from '../messages';
import { RemoteSession } from './remote-session';
import type { SeatStore } from './seat-store';

/** One tab's visit to a game: from the code to a seat, and back to it after every break. */
export class Visit {
  /** What the code tells, while there is no seat. */
  readonly poster = signal<Poster | null>(null);
  readonly view = signal<PupilView | null>(null);
  readonly session = signal<RemoteSession | null>(null);
  readonly problem = signal<{ code?: Problem['code']; text: Text } | null>(null);
  /** The seats of the children who share this device. */
  readonly known = signal<readonly KeptSeat[]>([]);
  readonly connection = new Connection(() => this.greet(), {
    pupil: (view) => (view.id === this.view()?.id ? this.show(view) : this.greet()),
    gone: (_, why) => this.lose(why),
  });

  private seat: KeptSeat | undefined;
  private readonly loaded: Promise<unknown>;
  private isJoining = false;

  constructor(
    readonly code: string,
    private readonly store: SeatStore,
    private readonly registry: VariantRegistry,
    private readonly injector: Injector,
  ) {
    this.loaded = store.inGame(code).then(([last]) => (this.seat = last));
  }

  /** With `claim`, it asks the teacher for the seat that has this name. */
  async join(name: string, claim = false): Promise<void> {
    if (this.isJoining) return;
    this.isJoining = true;
    const { code, token } = (this.seat = await this.store.unused(this.code));
    const reply = await this.connection.ask('join', { code, token, name, claim });
    this.isJoining = false;
    if (reply?.ok) this.show(reply.view);
    else this.problem.set(reply ?? { text: m.noAnswer });
  }

  async resume(seat: KeptSeat): Promise<void> {
    this.seat = await this.store.choose(seat);
    await this.greet();
  }

  /** For the next child. A seat stays on the device, and a request for one does not. */
  async leave(): Promise<void> {
    if (this.seat && this.view()?.status === 'waiting') await this.store.forget(this.seat);
    this.poster.set(this.view());
    this.standUp();
    this.seat = await this.store.unused(this.code);
    await this.greet();
  }

  close(): void {
    this.connection.close();
  }

  private async greet(): Promise<void> {
    await this.loaded;
    const { code, seat, connection } = this;
    const back = seat && (await connection.askWithRetry('join', { code, token: seat.token }));
    if (back === null || seat !== this.seat) return;
    if (back?.ok) {
      this.show(back.view);
      return this.session()?.resume();
    }
    if (back && seat?.name) this.problem.set(back);
    this.standUp();
    const others = (await this.store.inGame(code)).filter(({ id }) => id !== seat?.id);
    this.known.set(others.filter(({ name }) => name));
    const peeked = await connection.askWithRetry('peek', { code });
    if (peeked) this.poster.set(peeked.ok ? peeked.poster : null);
    if (peeked?.ok === false) this.problem.set(peeked);
  }

  private show(view: PupilView): void {
    const [last, seat] = [this.view(), this.seat];
    if (!seat || (last && view.revision < last.revision)) return;
    const game = view.settings.variant;
    const variant = this.registry.find(game);
    if (!variant) return this.problem.set(problem('no-such-variant', { variant: game }));
    if (view.status === 'seated' && view.name !== seat.name) {
      seat.name = view.name;
      void this.store.change(seat, (now) => ({ ...now, name: view.name }));
    }
    const { store, connection } = this;
    const answered = (next: PupilView) => this.seat?.id === seat.id && this.show(next);
    const session =
      this.session() ??
      new RemoteSession({ variant, seat, store, connection, answered, injector: this.injector });
    session.show(view);
    this.session.set(session);
    this.view.set(view);
    this.problem.set(null);
  }

  /** The server is asked again, since the news may be of a child who sat here before. */
  private async lose(why: Problem): Promise<void> {
    await this.greet();
    if (!this.view()) this.problem.set(why);
  }

  private standUp(): void {
    this.view.set(null);
    this.session.set(null);
  }
}
