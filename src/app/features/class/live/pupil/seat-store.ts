import { inject, Injectable } from '@angular/core';
import { newToken } from 'guess-the-word/classroom';
import { keptSeatFormat, type KeptSeat } from 'guess-the-word/records';
import { newId } from '../../../../core/storage/new-id';
import { RecordStore } from '../../../../core/storage/record-store';

const nameOf = ({ code, id }: KeptSeat) => `${code}/${id}`;

/** The seats that this device holds. All of its tabs share them. */
@Injectable({ providedIn: 'root' })
export class SeatStore {
  private readonly store = inject(RecordStore);

  /** The one that was chosen last comes first. */
  async inGame(code: string): Promise<KeptSeat[]> {
    const seats = await this.store.all(keptSeatFormat, `${code}/`);
    return [...seats.values()].sort((one, other) => other.savedAt - one.savedAt);
  }

  /** A token is kept before it is sent, so an answer that is lost costs no seat. */
  async unused(code: string): Promise<KeptSeat> {
    const spare = (await this.inGame(code)).find(({ name }) => !name);
    const fresh = { id: newId(), code, token: newToken(), name: '', savedAt: 0 };
    return this.choose(spare ?? { ...fresh, stored: 0, waiting: [] });
  }

  choose(seat: KeptSeat): Promise<KeptSeat> {
    return this.change(seat, (now) => ({ ...now, savedAt: Date.now() }));
  }

  /** Builds on the seat as it is stored now. */
  async change(seat: KeptSeat, change: (now: KeptSeat) => KeptSeat): Promise<KeptSeat> {
    return (await this.store.update(keptSeatFormat, nameOf(seat), (now) => change(now ?? seat)))!;
  }

  forget(seat: KeptSeat): Promise<void> {
    return this.store.transact((records) => records.remove(keptSeatFormat, nameOf(seat)));
  }
}
