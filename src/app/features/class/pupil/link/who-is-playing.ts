import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { Router } from '@angular/router';
import { nameKey } from 'guess-the-word/records';
import { SayPipe } from '../../../../core/languages/say-pipe';
import { PupilStore } from '../../../../core/storage/pupil-store';
import { messages } from '../messages';
import { NamePicker } from '../name-picker';

/**
 * Puts the child into the address, as `?as=ID`. So a reload goes on, while a link that is opened
 * afresh never leads into the last child's game.
 */
@Component({
  selector: 'app-who-is-playing',
  imports: [NamePicker, SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <app-name-picker
      [names]="pupils() ?? []"
      [help]="m.nameHint"
      (picked)="choose($event.id)"
      (typed)="addUnlessTaken($event)"
    >
      @if (taken(); as name) {
        <div class="notice row" role="alert">
          <p>{{ m.nameTaken({ name }) | say }}</p>
          <button class="small" type="button" (click)="addAnother(name)">
            {{ m.another({ name }) | say }}
          </button>
        </div>
      }
    </app-name-picker>
  `,
})
export class WhoIsPlaying {
  protected readonly m = messages;
  private readonly store = inject(PupilStore);
  private readonly router = inject(Router);
  protected readonly pupils = this.store.pupils;
  /** A name that was typed, and that a child here has already. */
  protected readonly taken = signal('');
  private isAdding = false;

  protected async choose(id: string): Promise<void> {
    await this.store.choose(id);
    await this.router.navigate([], { queryParams: { as: id }, replaceUrl: true });
  }

  protected addUnlessTaken(name: string): void {
    if (this.isAdding) return;
    this.taken.set(this.isTaken(name) ? name : '');
    if (!this.taken()) void this.add(name);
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
