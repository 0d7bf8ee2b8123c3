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

  /** The one who was chosen last comes first. */
  async guestsIn(code: string): Promise<KeptSeat[]> {
    const seats = await this.store.all(keptSeatFormat, `${code}/`);
    return [...seats.values()]
      .filter(({ token }) => token)
      .sort((one, other) => other.savedAt - one.savedAt);
  }

  /** For a pupil who is signed in it keeps only the moves, since backups carry these records. */
  ofPupil(code: string, id: string): KeptSeat {
    return { id, code, token: '', name: '', savedAt: 0, stored: 0, waiting: [] };
  }

  /** A token is kept before it is sent, so an answer that is lost costs no seat. */
  async unused(code: string): Promise<KeptSeat> {
    const spare = (await this.guestsIn(code)).find(({ name }) => !name);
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
