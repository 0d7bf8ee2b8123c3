import { computed, inject, Injectable } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { hostedGameFormat, type HostedGame } from 'guess-the-word/records';
import { RecordStore } from '../../../../core/storage/record-store';

/** The games that this device has made on the class server, with their keys. */
@Injectable({ providedIn: 'root' })
export class HostedGames {
  private readonly store = inject(RecordStore);
  private readonly found = toSignal(this.store.watchAll(hostedGameFormat));

  readonly isLoaded = computed(() => this.found() !== undefined);
  /** Newest first. */
  readonly all = computed(() =>
    [...(this.found()?.values() ?? [])].sort((one, other) => other.savedAt - one.savedAt),
  );

  find(code: string): HostedGame | undefined {
    return this.found()?.get(code);
  }

  async add(game: HostedGame): Promise<void> {
    await this.store.update(hostedGameFormat, game.code, () => game);
  }

  async sendToMarkbook(code: string): Promise<void> {
    await this.store.update(hostedGameFormat, code, (game) => game && { ...game, isMarked: true });
  }

  forget(code: string): Promise<void> {
    return this.store.transact((records) => records.remove(hostedGameFormat, code));
  }
}
