import { computed, effect, inject, Injectable, signal, untracked } from '@angular/core';
import type { TeacherView } from 'guess-the-word/classroom';
import type { ClassLink, HostedGame } from 'guess-the-word/records';
import { RecordStore } from '../../../../core/storage/record-store';
import { ClassServer } from '../../../../core/server/class-server';
import { Connection } from '../connection';
import { collect } from './collect';
import { HostedGames } from './hosted-games';

const DAY_MS = 86_400_000;

/** Brings each finished word from the server into the markbook, from all of a teacher's games. */
@Injectable({ providedIn: 'root' })
export class Collector {
  private readonly store = inject(RecordStore);
  private readonly hosted = inject(HostedGames);
  private readonly info = inject(ClassServer).info;
  private readonly lists = new Map<string, ClassLink>();
  private readonly games = computed(() => this.hosted.all().filter(({ isMarked }) => isMarked));
  private readonly codes = computed(() => String(this.games().map(({ code }) => code)));

  /** The latest of each game, by its code. */
  readonly views = signal<ReadonlyMap<string, TeacherView>>(new Map());
  readonly connection = new Connection(() => this.watchAll(), {
    teacher: (view) => this.take(view),
  });

  constructor() {
    effect(() => this.codes() && untracked(() => this.watchAll()));
  }

  private async watchAll(): Promise<void> {
    for (const game of this.games()) {
      const reply = await this.connection.askWithRetry('watch', { code: game.code, key: game.key });
      if (!reply) return;
      if (reply.ok) {
        this.lists.set(game.code, reply.list);
        await this.take(reply.view);
      } else if (reply.code === 'no-such-game' && this.hasExpired(game)) {
        await this.hosted.forget(game.code);
      }
    }
  }

  private async take(view: TeacherView): Promise<void> {
    const list = this.lists.get(view.code);
    if (!list || view.revision < (this.views().get(view.code)?.revision ?? 0)) return;
    this.views.update((views) => new Map(views).set(view.code, view));
    await this.store.transact((records) => collect(records, list, view));
  }

  /** A younger game that is missing may be in a database that the server will get back. */
  private hasExpired({ savedAt }: HostedGame): boolean {
    return Date.now() > savedAt + this.info()!.keepsDays * DAY_MS;
  }
}
