import { inject, Injectable } from '@angular/core';
import type { SavedGame } from 'guess-the-word/engine';
import {
  isSameRun,
  learnLogFormat,
  learnPlanFormat,
  pupilFormat,
  pupilRunFormat,
  readClassLink,
  saveFormat,
  type Pupil,
  type PupilRun,
} from 'guess-the-word/records';
import { combineLatest, map, type Observable } from 'rxjs';
import { RecordStore } from '../../../../core/storage/record-store';
import type { Records } from '../../../../core/storage/records';
import { discard, type Place } from '../../../../core/storage/trash';
import type { ClassGame } from '../../class-game';

const nameOf = ({ pupilId, key, attempt }: PupilRun) => `${pupilId}/${key}/${attempt}`;
/** The first release had one run for each link, whoever played it. */
const sharedSlotOf = (key: string) => `class/${key}`;

/** Each child's tries at class links. */
@Injectable({ providedIn: 'root' })
export class RunStore {
  private readonly store = inject(RecordStore);

  /** From the first try to the last. */
  watch(pupilId: string, { link }: ClassGame): Observable<PupilRun[]> {
    const isOfLink = (run: PupilRun) => {
      const begunAt = readClassLink(run.link);
      return begunAt.ok && isSameRun(begunAt.value, link);
    };
    return this.store
      .watchAll(pupilRunFormat, `${pupilId}/`)
      .pipe(
        map((runs) =>
          [...runs.values()].filter(isOfLink).sort((one, other) => one.attempt - other.attempt),
        ),
      );
  }

  /** All of one child's runs, the newest first. */
  watchWithGames(pupilId: string): Observable<{ run: PupilRun; game?: SavedGame }[]> {
    const runs = this.store.watchAll(pupilRunFormat, `${pupilId}/`);
    return combineLatest([runs, this.store.watchAll(saveFormat, 'class/')]).pipe(
      map(([runs, saves]) =>
        [...runs.values()]
          .sort((one, other) => other.openedAt - one.openedAt)
          .map((run) => ({ run, game: saves.get(run.slot)?.game })),
      ),
    );
  }

  /** Begins a first try, unless a game that belongs to nobody yet may be theirs: false then. */
  beginUnlessLeftOver(pupilId: string, game: ClassGame): Promise<boolean> {
    return this.store.transact(async (records) => {
      if (await isLeftOver(records, game.key)) return false;
      await add(records, pupilId, game, 1);
      return true;
    });
  }

  takeLeftOver(pupilId: string, game: ClassGame): Promise<void> {
    return this.store.transact(async (records) => {
      const isFree = await isLeftOver(records, game.key);
      await add(records, pupilId, game, 1, isFree ? sharedSlotOf(game.key) : undefined);
    });
  }

  /** A try that exists already, from another tab or tap, stays as it is. */
  begin(pupilId: string, game: ClassGame, attempt: number): Promise<void> {
    return this.store.transact((records) => add(records, pupilId, game, attempt));
  }

  async noteWrong(run: PupilRun, roundId: string, answers: readonly string[]): Promise<void> {
    await this.change(run, ({ wrote }) => ({ wrote: { ...wrote, [roundId]: answers } }));
  }

  async setHandedIn(run: PupilRun, isHandedIn: boolean): Promise<void> {
    await this.change(run, () => ({ isHandedIn }));
  }

  async removePupil({ id, name }: Pupil): Promise<void> {
    await this.store.transact(async (records) => {
      const places: Place[] = [pupilFormat, learnPlanFormat, learnLogFormat].map((format) => [
        format,
        id,
      ]);
      for (const [at, { slot }] of await records.all(pupilRunFormat, `${id}/`)) {
        places.push([pupilRunFormat, at], [saveFormat, slot]);
      }
      return discard(records, { kind: 'pupil', label: name }, places);
    });
  }

  private change(run: PupilRun, change: (now: PupilRun) => Partial<PupilRun>) {
    return this.store.update(
      pupilRunFormat,
      nameOf(run),
      (now) => now && { ...now, ...change(now) },
    );
  }
}

async function add(
  records: Records,
  pupilId: string,
  { key, text: link }: ClassGame,
  attempt: number,
  slot = `class/${key}/${pupilId}/${attempt}`,
): Promise<void> {
  const run = {
    pupilId,
    key,
    link,
    attempt,
    slot,
    openedAt: Date.now(),
    isHandedIn: false,
    wrote: {},
  };
  await records.add(pupilRunFormat, nameOf(run), run);
}

async function isLeftOver(records: Records, key: string): Promise<boolean> {
  const game = (await records.get(saveFormat, sharedSlotOf(key)))?.game;
  if (!game?.round?.turns.length && !game?.match.finished.length) return false;
  const runs = await records.all(pupilRunFormat);
  return ![...runs.values()].some(({ slot }) => slot === sharedSlotOf(key));
}
