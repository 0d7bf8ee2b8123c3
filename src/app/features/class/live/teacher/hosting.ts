import { signal } from '@angular/core';
import type {
  Problem,
  ProjectorView,
  TeacherCommand,
  TeacherPass,
  TeacherView,
} from 'guess-the-word/classroom';
import type { Text } from 'guess-the-word/engine';
import { Connection } from '../connection';
import { messages as m } from '../messages';

interface Views {
  project: ProjectorView;
  watch: TeacherView;
}

/** A teacher's hold on one game. Asked only to `project`, it is never sent an open word. */
export class Hosting<Kind extends keyof Views = keyof Views> {
  readonly view = signal<Views[Kind] | null>(null);
  /** When the view came, by this device's clock. */
  readonly seenAt = signal(0);
  /** Why the last command did nothing, or why there is no view. */
  readonly problem = signal<Text | null>(null);
  readonly isGone = signal(false);
  readonly connection = new Connection(() => this.greet(), {
    projector: (view) => this.show(view),
    teacher: (view) => this.show(view),
    gone: (_, why) => this.lose(why),
  });
  private readonly pass: TeacherPass;

  constructor(
    private readonly kind: Kind,
    { code, key }: TeacherPass,
  ) {
    this.pass = { code, key };
  }

  async teach(command: TeacherCommand): Promise<boolean> {
    return this.note(await this.connection.ask('teach', { ...this.pass, command }));
  }

  async delete(): Promise<boolean> {
    return this.note(await this.connection.ask('delete', this.pass));
  }

  close(): void {
    this.connection.close();
  }

  private async greet(): Promise<void> {
    const reply = await this.connection.askWithRetry<keyof Views>(this.kind, this.pass);
    if (reply?.ok === false) this.lose(reply);
    else if (reply && this.note(reply)) this.show(reply.view);
  }

  private show(view: ProjectorView): void {
    if (view.revision < (this.view()?.revision ?? 0)) return;
    this.view.set(view as Views[Kind]);
    this.seenAt.set(Date.now());
    this.isGone.set(false);
  }

  private lose(why: Problem): void {
    this.view.set(null);
    this.isGone.set(true);
    this.note(why);
  }

  private note(reply: { ok: true } | Problem | null): boolean {
    this.problem.set(reply?.ok ? null : (reply?.text ?? m.noAnswer));
    return reply?.ok ?? false;
  }
}
