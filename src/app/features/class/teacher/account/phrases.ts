// The teacher's account on a server: the phrase, signing in and out, invitations and lists.
import { computed, inject, Injectable, Injector, signal } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { Router } from '@angular/router';
import type { Problem } from 'guess-the-word/classroom';
import { TeacherAccount } from '../../home/teacher-account';
import { Removals } from '../../removed';

/**
 * The server shows a phrase once. It waits here, beside the device's key, until the teacher says
 * that they have kept it, so that a reload or a closed tab does not lock them out.
 */
@Injectable({ providedIn: 'root' })
export class Phrases {
  private readonly account = inject(TeacherAccount);
  private readonly injector = inject(Injector);
  private readonly router = inject(Router);
  private readonly storageKey = `guess-the-word/phrase ${new URL(document.baseURI).pathname}`;
  private readonly held = signal(this.read());
  readonly teacher = toSignal(this.account.teacher$);

  /** One that was made under another sign-in is no longer good. */
  readonly unkept = computed(() => {
    const [key, phrase] = this.held()?.split(' ') ?? [];
    return (this.teacher() && key === this.account.key() && phrase) || null;
  });
  /** Whether the teacher could sign in again. */
  readonly isKept = computed(() => !!this.teacher()?.hasPhrase && !this.unkept());

  /** Goes on to a page, by way of the phrase for a teacher who has had none. */
  async giveFirst(next: string[]): Promise<void> {
    const reply = await this.account.request('teacher', {});
    const isGiven = reply.ok && !reply.teacher.hasPhrase && (await this.make()).ok;
    await (isGiven ? this.open(next.join('/'), true) : this.router.navigate(next, REPLACE));
  }

  /** Shows the phrase that is waiting, or else a new one. */
  async show(): Promise<{ ok: true } | Problem> {
    const made = this.unkept() ? ({ ok: true } as const) : await this.make();
    if (made.ok) await this.open(this.router.url, false);
    return made;
  }

  forget(): void {
    this.hold(null);
  }

  async signOut(): Promise<void> {
    this.forget();
    this.injector.get(Removals).dismiss();
    await this.account.signOut();
  }

  private async make() {
    const reply = await this.account.request('newPhrase', {});
    if (reply.ok) this.hold(`${this.account.key()} ${reply.phrase}`);
    return reply;
  }

  private open(next: string, replaceUrl: boolean) {
    return this.router.navigate(['/class/phrase'], { queryParams: { next }, replaceUrl });
  }

  private hold(text: string | null): void {
    this.held.set(text);
    try {
      if (text) localStorage.setItem(this.storageKey, text);
      else localStorage.removeItem(this.storageKey);
    } catch {
      // Where storage is blocked, it waits as long as the tab is open.
    }
  }

  private read(): string | null {
    try {
      return localStorage.getItem(this.storageKey);
    } catch {
      return null;
    }
  }
}

const REPLACE = { replaceUrl: true };

/** Where to go after signing in. It comes from the address, so it is held to the teacher's pages. */
export const pageAfter = (next = '') => (/^\/(class|live)\b/.test(next) ? next : '/class');
