import { inject } from '@angular/core';
import {
  problem,
  type GameInfo,
  type Joining,
  type Problem,
  type PupilView,
} from 'guess-the-word/classroom';
import { sequential, type KeptSeat, type WordMark } from 'guess-the-word/records';
import { BehaviorSubject, filter, merge, skip, Subscription } from 'rxjs';
import { PupilTokens } from '../../../../core/server/pupil-tokens';
import { VariantRegistry } from '../../../../core/variants/variant-registry';
import { ClassConnection } from '../../home/connection';
import { ServerMedia } from '../../home/server-media';
import { PupilAccount } from '../pupil-account';
import { isUnseated, RemoteSession } from './remote-session';
import { SeatStore } from './seat-store';

interface Seated {
  token: string;
  seat: KeptSeat;
  view: PupilView;
  session: RemoteSession;
}

export interface SeatState {
  seated?: Seated;
  /** What the code tells, while there is no seat. */
  game?: GameInfo;
  /** Those who have joined this game by name on this device. */
  guests?: readonly KeptSeat[];
  problem?: Problem;
}

/**
 * One tab's way from a game's code to a seat, and back to it after every break. Make it where
 * `inject` may be called.
 */
export class SeatClient {
  private readonly state = new BehaviorSubject<SeatState>({});
  readonly state$ = this.state.asObservable();

  private readonly connection = inject(ClassConnection);
  private readonly account = inject(PupilAccount);
  private readonly tokens = inject(PupilTokens);
  private readonly store = inject(SeatStore);
  private readonly registry = inject(VariantRegistry);
  private readonly following = new Subscription();
  private readonly queue = sequential();
  /** The guest whom this tab plays as, unless a pupil who is signed in has a seat. */
  private guest?: KeptSeat;
  /** Of the view on screen, if that came over this connection. */
  private revision = -1;

  constructor(readonly code: string) {
    const { connection, following, tokens } = this;
    // On a class's tablet the last guest is most likely another child.
    void this.enqueue(async () => {
      if (!tokens.tablet.value) [this.guest] = await this.store.guestsIn(code);
    });
    following.add(connection.connected$.subscribe(() => (this.revision = -1)));
    following.add(
      tokens.pupil.value$.pipe(skip(1)).subscribe(() => {
        if (tokens.tablet.value || !this.seated?.seat.token) this.setState({});
      }),
    );
    following.add(
      merge(connection.resumed$, tokens.pupil.value$.pipe(skip(1))).subscribe(() => this.refresh()),
    );
    following.add(inject(ServerMedia).fetchAs(() => ({ token: this.seated?.token, code })));
    // This notices a card that was replaced.
    following.add(this.account.home$.subscribe());
    following.add(
      connection
        .on('pupil')
        .pipe(filter(([view]) => view.code === code))
        .subscribe(([view]) => this.enqueue(async () => this.takeNews(view))),
    );
    following.add(
      connection
        .on('gone')
        .pipe(filter(([goneCode]) => goneCode === code))
        .subscribe(([, why]) => this.enqueue(() => this.findSeat(why))),
    );
  }

  private get seated(): Seated | undefined {
    return this.state.value.seated;
  }

  refresh(): Promise<void> {
    return this.enqueue(() => this.findSeat());
  }

  /** With `claim`, it asks the teacher for the seat that has this name. */
  joinAsGuest(joining: Joining): Promise<void> {
    return this.enqueue(async () => {
      if (this.seated) return;
      const seat = (this.guest = await this.store.unused(this.code));
      const { code, token } = seat;
      const reply = await this.connection.request('join', { code, token, ...joining });
      if (reply.ok) this.sit(token, seat, reply.view);
      else this.setState({ ...this.state.value, problem: reply });
    });
  }

  resume(guest: KeptSeat): Promise<void> {
    return this.enqueue(async () => {
      this.guest = await this.store.choose(guest);
      await this.findSeat();
    });
  }

  /** For the next child. A guest's seat stays on the device, and a request for one does not. */
  async leave(): Promise<void> {
    const { seated } = this;
    if (!seated) return;
    if (!seated.seat.token) return this.account.signOut();
    return this.enqueue(async () => {
      if (seated.view.status === 'waiting') await this.store.forget(seated.seat);
      this.guest = await this.store.unused(this.code);
      this.setState({ game: seated.view, guests: await this.otherGuests() });
    });
  }

  /** Another go at homework that is finished. */
  playAgain(): Promise<void> {
    return this.enqueue(async () => {
      if (!this.seated?.view.isDone) return;
      const { token } = this.seated;
      const reply = await this.connection.request('join', { code: this.code, token, again: true });
      if (reply.ok) this.sit(token, this.store.ofPupil(this.code, reply.view.id), reply.view);
      else this.setState({ ...this.state.value, problem: reply });
    });
  }

  async myMarks(): Promise<readonly WordMark[] | null> {
    const token = this.seated?.token;
    const reply = token && (await this.connection.request('myMarks', { code: this.code, token }));
    return reply && reply.ok ? reply.marks : null;
  }

  close(): void {
    this.following.unsubscribe();
    this.setState({});
  }

  /** One at a time, so that no answer is taken for that to a later question. */
  private enqueue(task: () => Promise<void>): Promise<void> {
    return this.queue(async () => (this.following.closed ? undefined : task()));
  }

  /** `why` is the server's news that a seat has gone, which may be a child's who sat here before. */
  private async findSeat(why?: Problem): Promise<void> {
    const { code, connection, guest, seated } = this;
    const pupil = this.tokens.pupil.value;
    for (const token of [pupil, guest?.token].filter((token) => typeof token === 'string')) {
      // A server that was restored from a backup may not know a guest who is in mid-game here.
      const name = !why && seated?.token === token ? seated.seat.name || undefined : undefined;
      const reply = await connection.askWithRetry('join', { code, token, name });
      if (!reply || pupil !== this.tokens.pupil.value) return;
      if (reply.ok) {
        const seat = token === pupil ? this.store.ofPupil(code, reply.view.id) : guest!;
        return this.sit(token, seat, reply.view);
      }
      if (reply.code === 'other-activity') break;
      if (token === pupil && !isUnseated(reply)) return this.setState({ problem: reply });
      if (token !== pupil && guest!.name) why ??= reply;
    }
    const peeked = await connection.askWithRetry('peek', { code, token: pupil ?? undefined });
    if (!peeked) return;
    if (!peeked.ok) return this.setState({ problem: peeked });
    const { game, problem: last } = this.state.value;
    const guests = await this.otherGuests();
    this.setState({ game: peeked.game, guests, problem: why ?? (game && last) });
  }

  private async otherGuests(): Promise<KeptSeat[]> {
    const guests = await this.store.guestsIn(this.code);
    return guests.filter(({ id, name }) => name && id !== this.guest?.id);
  }

  private takeNews(view: PupilView): Promise<void> | void {
    const { seated } = this;
    if (view.id === seated?.view.id) this.show(seated.token, seated.seat, view);
    // Another go may have begun on another device.
    else if (seated) return this.findSeat();
  }

  private sit(token: string, seat: KeptSeat, view: PupilView): void {
    this.show(token, seat, view);
    void this.seated?.session.resume();
  }

  private show(token: string, kept: KeptSeat, view: PupilView): void {
    if (this.following.closed) return;
    const { seated } = this;
    const isSame = seated?.token === token && seated.view.id === view.id;
    if (isSame && view.revision < this.revision) return;
    const variant = this.registry.find(view.settings.variant);
    if (!variant) {
      const missing = problem('no-such-variant', { variant: view.settings.variant });
      return this.setState({ problem: missing });
    }
    const seat = kept.token && view.status === 'seated' ? this.named(kept, view.name) : kept;
    const goesOn = isSame && seated.session.variant === variant;
    const session: RemoteSession = goesOn
      ? seated.session
      : new RemoteSession({
          ...{ variant, token, seat, store: this.store, connection: this.connection },
          answered: (next) => this.seated?.session === session && this.takeNews(next),
          unseated: () => this.refresh(),
        });
    session.show(view);
    this.revision = view.revision;
    this.setState({ seated: { token, seat, view, session } });
  }

  private named(guest: KeptSeat, name: string): KeptSeat {
    if (name !== guest.name) void this.store.change(guest, (now) => ({ ...now, name }));
    return (this.guest = { ...guest, name });
  }

  private setState(state: SeatState): void {
    if (state.seated?.session !== this.seated?.session) this.seated?.session.close();
    this.state.next(state);
  }
}
