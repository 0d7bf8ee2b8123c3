import { inject, Injectable } from '@angular/core';
import { duelFormat, fingerprintOf, saveFormat, type Duel } from 'guess-the-word/records';
import { map, type Observable } from 'rxjs';
import { RecordStore } from '../../core/storage/record-store';
import { discard } from '../../core/storage/trash';
import { progressOf, swapped } from './turns';

/** The name of the duel at this device, and of its round. */
export const HERE = 'two-players/here';
const BY_LINK = 'two-players/link/';

/** The name that the round of a link is saved under. */
export const slotOfLink = (code: string) => `two-players/${code}`;
export const nameOfMatch = (match: string) => BY_LINK + match;

const stamped = (duel: Duel): Duel => ({ ...duel, savedAt: Date.now() });
const described = ({ names }: Duel) => ({ kind: 'duel', label: names.join(' – ') });

/** The duel that follows `before`, with the next link. */
function following(before: Duel | undefined, duel: Duel): Duel {
  const earlierLinks = before ? linksOf(before) : [];
  return stamped({ ...duel, earlierLinks });
}

function linksOf({ link, earlierLinks = [] }: Duel): string[] {
  return [...earlierLinks, ...(link ? [fingerprintOf(link.code)] : [])];
}

/** Each change is made to the duel as it is stored, so that an older tab takes no point away. */
@Injectable({ providedIn: 'root' })
export class DuelStore {
  private readonly store = inject(RecordStore);

  /** The latest first. */
  readonly byLink$ = this.store
    .watchAll(duelFormat, BY_LINK)
    .pipe(
      map((found) =>
        Array.from(found, ([name, duel]) => ({ name, duel })).sort(
          (one, other) => other.duel.savedAt - one.duel.savedAt,
        ),
      ),
    );

  watch(name: string): Observable<Duel | undefined> {
    return this.store.watch(duelFormat, name);
  }

  /** Sets the word, unless another tab has just set one. */
  start(duel: Duel): Promise<void> {
    return this.store.transact(async (records) => {
      const stored = await records.get(duelFormat, HERE);
      if (stored?.secret) return;
      // An older tab may have the players the other way round. Each keeps their own points.
      const isReversed = stored?.names[0] === duel.names[1] && stored.names[1] !== duel.names[1];
      const { score } = stored ? (isReversed ? swapped(stored) : stored) : duel;
      await records.remove(saveFormat, HERE);
      await records.put(duelFormat, HERE, stamped({ ...duel, score }));
    });
  }

  /** Every open tab reports the end of a round, and it counts once. */
  async finish(name: string, after: Duel): Promise<void> {
    await this.store.update(duelFormat, name, (now) =>
      now?.secret && progressOf(after) === progressOf(now) + 2 ? stamped(after) : undefined,
    );
  }

  /** Returns the place of the old score in the trash. */
  resetScore(): Promise<string | null> {
    return this.store.transact(async (records) => {
      const duel = await records.get(duelFormat, HERE);
      if (!duel || duel.secret || progressOf(duel) === 0) return null;
      const id = await discard(records, described(duel), [[duelFormat, HERE]]);
      await records.put(duelFormat, HERE, stamped({ ...duel, score: [0, 0] }));
      return id;
    });
  }

  /**
   * Returns the id of the match that a link belongs to. One that this device has sent or opened
   * before changes nothing. A second reply to one challenge begins a match of its own, whose id is
   * its fingerprint: by that, its sender knows the answer to it.
   */
  receive(match: string, duel: Duel): Promise<string> {
    const { code } = duel.link!;
    const fingerprint = fingerprintOf(code);
    return this.store.transact(async (records) => {
      const all = [...(await records.all(duelFormat, BY_LINK))];
      const withLink = (wanted: string) => all.find(([, one]) => linksOf(one).includes(wanted));
      const known = withLink(fingerprint);
      if (known) return known[0].slice(BY_LINK.length);

      const [name, before] =
        all.find(([one]) => one === nameOfMatch(match)) ?? withLink(match) ?? [];
      if (before && progressOf(duel) <= progressOf(before)) {
        // A match from release 1 does not know its earlier links, but has their rounds.
        if (await records.get(saveFormat, slotOfLink(code))) return name!.slice(BY_LINK.length);
        await records.put(duelFormat, nameOfMatch(fingerprint), following(undefined, duel));
        return fingerprint;
      }
      if (name) await records.remove(duelFormat, name);
      await records.put(duelFormat, nameOfMatch(match), following(before, duel));
      return match;
    });
  }

  /** A turn has one link, also where two tabs each make one. */
  async send(match: string, duel: Duel, code: string): Promise<void> {
    const sent = { ...duel, secret: null, link: { code, isSent: true } };
    await this.store.update(duelFormat, nameOfMatch(match), (before) =>
      before && progressOf(before) >= progressOf(sent) ? undefined : following(before, sent),
    );
  }

  remove(name: string, duel: Duel): Promise<string | null> {
    return this.store.transact((records) =>
      discard(records, described(duel), [[duelFormat, name]]),
    );
  }
}
