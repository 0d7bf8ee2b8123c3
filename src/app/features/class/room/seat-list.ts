import { ChangeDetectionStrategy, Component, computed, inject, input, signal } from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import { FormGroup } from '@angular/forms';
import type { SeatInfo, SeatingCommand } from 'guess-the-word/classroom';
import type { Text } from 'guess-the-word/engine';
import { MAX_NAME_LENGTH } from 'guess-the-word/records';
import { Subject, switchMap } from 'rxjs';
import { SayPipe } from '../../../core/languages/say-pipe';
import { Wording } from '../../../core/languages/wording';
import { FORMS } from '../../../shared/fields/forms';
import { SelectField } from '../../../shared/fields/select-field';
import { TextField } from '../../../shared/fields/text-field';
import { PrivacyLink } from '../../../shared/join/privacy-link';
import { messages as common } from '../messages';
import { nameControl } from '../pupil/name-picker';
import { hostMessages } from './messages';
import { RoomClient } from './room-client';
import { teamName, teamsOf } from './teams';

/** Who is in a game. It may be on the wall, so it goes by name and shows no word or score. */
@Component({
  selector: 'app-seat-list',
  imports: [FORMS, PrivacyLink, SayPipe, SelectField, TextField],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'stack' },
  templateUrl: './seat-list.html',
  styles: `
    ul {
      padding: 0;
    }
    li {
      padding-block: 0.3rem;
    }
    .name,
    form {
      flex: 1 1 7rem;
      overflow-wrap: anywhere;
    }
    .removed {
      color: var(--muted);
      text-decoration: line-through;
    }
  `,
})
export class SeatList {
  readonly code = input.required<string>();

  protected readonly m = hostMessages;
  protected readonly c = common;
  protected readonly longestName = MAX_NAME_LENGTH;
  private readonly client = inject(RoomClient);
  private readonly language = inject(Wording).language;
  private readonly taught$ = new Subject<void>();

  protected readonly reply = toSignal(
    toObservable(this.code).pipe(switchMap((code) => this.client.watchSeats(code, this.taught$))),
  );
  protected readonly seats = computed(() => {
    const reply = this.reply();
    const { compare } = new Intl.Collator(this.language(), { numeric: true });
    return reply?.ok ? reply.seats.toSorted((one, other) => compare(one.name, other.name)) : [];
  });
  protected readonly hasGuests = computed(() =>
    this.seats().some(({ isGuest, isRemoved }) => isGuest && !isRemoved),
  );
  private readonly teamCount = computed(() => {
    const reply = this.reply();
    return reply?.ok ? reply.game.teams : 0;
  });
  protected readonly teams = computed(() =>
    teamsOf(this.teamCount()).map((team) => ({ value: team, label: teamName(team) })),
  );
  protected readonly problem = signal<Text | null>(null);
  /** The id of the guest whose name is being changed. */
  protected readonly renaming = signal<string | null>(null);
  protected readonly form = new FormGroup({ name: nameControl() });

  protected async teach(command: SeatingCommand): Promise<boolean> {
    const reply = await this.client.teach(this.code(), command);
    this.problem.set(reply.ok ? null : reply.text);
    this.taught$.next();
    return reply.ok;
  }

  protected startRenaming({ id, name }: SeatInfo): void {
    this.form.reset({ name });
    this.renaming.set(id);
  }

  protected async rename({ id: seat }: SeatInfo): Promise<void> {
    if (this.form.invalid) return;
    const { name } = this.form.getRawValue();
    if (await this.teach({ type: 'rename', seat, name })) this.renaming.set(null);
  }

  /** A field that the server did not follow goes back, so it never shows what is not so. */
  protected async move(seat: SeatInfo, team: number, field: SelectField<number>): Promise<void> {
    if (!(await this.teach({ type: 'team', seat: seat.id, team }))) field.write(seat.team!);
  }
}
