import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { Router } from '@angular/router';
import { MAX_NAME_LENGTH, nameKey } from 'guess-the-word/records';
import { cleanText } from 'guess-the-word/words';
import { PupilStore } from '../../../core/storage/pupil-store';
import { SayPipe } from '../../../core/languages/say-pipe';
import { messages } from './messages';

/**
 * Puts the child into the address, as `?as=ID`. So a reload goes on, while a link that is opened
 * afresh never leads into the last child's game.
 */
@Component({
  selector: 'app-who-is-playing',
  imports: [SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './who-is-playing.html',
  host: { class: 'card stack', role: 'region', 'aria-labelledby': 'who' },
  styles: `
    .names button {
      flex: 1 1 8rem;
      min-height: 3.25rem;
      font-size: 1.15rem;
      overflow-wrap: anywhere;
    }
    .field {
      flex: 1 1 10rem;
    }
  `,
})
export class WhoIsPlaying {
  protected readonly m = messages;
  protected readonly longestName = MAX_NAME_LENGTH;
  private readonly store = inject(PupilStore);
  private readonly router = inject(Router);
  protected readonly pupils = this.store.pupils;
  protected readonly isEmpty = signal(false);
  /** A name that was typed, and that a child here has already. */
  protected readonly taken = signal('');
  private isAdding = false;

  protected async choose(id: string): Promise<void> {
    await this.store.choose(id);
    await this.router.navigate([], { queryParams: { as: id }, replaceUrl: true });
  }

  protected submit(event: Event, typed: string): void {
    event.preventDefault();
    if (this.isAdding) return;
    const name = cleanText(typed);
    this.isEmpty.set(name === '');
    this.taken.set(name && this.isTaken(name) ? name : '');
    if (name && !this.taken()) void this.add(name);
  }

  protected addAnother(name: string): void {
    let place = 2;
    while (this.isTaken(`${name} (${place})`)) place++;
    if (!this.isAdding) void this.add(`${name} (${place})`);
  }

  private isTaken(name: string): boolean {
    return this.pupils()!.some((pupil) => nameKey(pupil.name) === nameKey(name));
  }

  private async add(name: string): Promise<void> {
    this.isAdding = true;
    await this.choose((await this.store.add(name)).id);
  }
}
