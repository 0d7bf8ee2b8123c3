import { inject, Injectable, Injector } from '@angular/core';
import { problem, type Problem } from 'guess-the-word/classroom';
import type { Entry } from 'guess-the-word/engine';
import { mediaIdsOf } from 'guess-the-word/records';
import { MediaStore, type MediaSource } from '../../../core/media/media-store';
import { ClassConnection } from './connection';
import { TeacherAccount } from './teacher-account';

/** Takes recordings and photos to the server, and lets the page fetch those that it may see. */
@Injectable({ providedIn: 'root' })
export class ServerMedia {
  private readonly account = inject(TeacherAccount);
  private readonly store = inject(MediaStore);
  private readonly injector = inject(Injector);

  constructor() {
    this.fetchAs(() => ({ token: this.account.key() }));
  }

  /** Until the returned function is called. */
  fetchAs(pass: () => { token?: string | null; code?: string }): () => void {
    const source: MediaSource = async (id) => {
      const { token, code } = pass();
      const reply =
        token && (await this.injector.get(ClassConnection).request('media', { token, code, id }));
      return reply && reply.ok ? reply.data : null;
    };
    this.store.sources.add(source);
    return () => void this.store.sources.delete(source);
  }

  /** Before the words themselves, so that no pupil gets a word without its sound. */
  async send(entries: readonly Entry[]): Promise<{ ok: true } | Problem> {
    const ids = mediaIdsOf(entries);
    if (ids.length === 0) return { ok: true };
    const missing = await this.account.request('missingMedia', { ids });
    if (!missing.ok) return missing;
    for (const id of missing.ids) {
      const data = await this.store.dataOf(id);
      const reply = data
        ? await this.account.request('putMedia', { id, data })
        : problem('no-such-media');
      if (!reply.ok) return reply;
    }
    return missing;
  }
}
