import { MediaStore } from '../../../../core/media/media-store';
import { ServerMedia } from '../../home/server-media';
import { inject, Injectable } from '@angular/core';
import { inParts, type Reply, type TeacherList } from 'guess-the-word/classroom';
import { listFormat, mergeLists, type StoredList } from 'guess-the-word/records';
import { combineLatest, startWith, Subject, switchMap, type Observable } from 'rxjs';
import { RecordStore } from '../../../../core/storage/record-store';
import { sendEach } from '../../action';
import { TeacherAccount } from '../../home/teacher-account';

export type ListOnServer = Extract<Reply<'lists'>, { ok: true }>['lists'][number];

/** The teacher's lists on the server. Both ways, two copies of a list are merged: no word is lost. */
@Injectable({ providedIn: 'root' })
export class ServerLists {
  private readonly account = inject(TeacherAccount);
  private readonly store = inject(RecordStore);
  private readonly media = inject(MediaStore);
  private readonly serverMedia = inject(ServerMedia);
  private readonly changed$ = new Subject<void>();

  /** Null while signed out, or with no answer. */
  readonly all$: Observable<ListOnServer[] | null> = combineLatest([
    this.account.session$,
    this.changed$.pipe(startWith(null)),
  ]).pipe(
    switchMap(async ([session]) => {
      const reply = session.ok ? await this.account.request('lists', {}) : session;
      return reply.ok ? reply.lists : null;
    }),
  );

  async load(id: string) {
    const reply = await this.account.request('list', { id });
    return reply.ok ? ({ ok: true, words: reply.list } as const) : reply;
  }

  async send(lists: readonly StoredList[]) {
    const known = await this.account.request('lists', {});
    if (!known.ok) return known;
    const merged: TeacherList[] = [];
    for (const list of lists) {
      const there = known.lists.find(({ id }) => id === list.id);
      if (there?.savedAt === list.savedAt) continue;
      const theirs = there && (await this.load(list.id));
      if (theirs && !theirs.ok) return theirs;
      merged.push(theirs ? mergeLists(list, theirs.words) : list);
    }
    const sent = await this.serverMedia.send(merged.flatMap(({ entries }) => entries));
    if (!sent.ok) return sent;
    const reply = await sendEach(inParts(merged), (part) =>
      this.account.request('saveLists', { lists: part }),
    );
    this.changed$.next();
    return reply;
  }

  copy(ids: readonly string[]) {
    return sendEach(ids, async (id) => {
      const reply = await this.load(id);
      if (!reply.ok) return reply;
      await this.media.filesOf(reply.words.entries);
      await this.store.transact(async (records) => {
        const ours = await records.get(listFormat, id);
        await records.put(listFormat, id, ours ? mergeLists(ours, reply.words) : reply.words);
      });
      return reply;
    });
  }

  /** The server has no trash for lists, so this computer keeps a copy. */
  async remove(id: string) {
    const copied = await this.copy([id]);
    const reply = copied.ok ? await this.account.request('removeList', { id }) : copied;
    this.changed$.next();
    return reply;
  }
}
