import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import type { SeatView } from 'guess-the-word/classroom';
import { MAX_NAME_LENGTH } from 'guess-the-word/records';
import { messages as common } from '../../messages';
import { SayPipe } from '../../../../core/languages/say-pipe';
import { Wording } from '../../../../core/languages/wording';
import { teamName, teamsOf } from '../teams';
import type { Hosting } from './hosting';
import { messages } from './messages';

/** Who is in a game. It may be on the wall, so it goes by name and shows no word or score. */
@Component({
  selector: 'app-pupil-list',
  imports: [SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'stack' },
  templateUrl: './pupil-list.html',
  styles: `
    ul {
      padding: 0;
    }
    li {
      padding-block: 0.3rem;
    }
    li input {
      flex: 1 1 7rem;
    }
    input:disabled {
      color: var(--muted);
      text-decoration: line-through;
    }
  `,
})
export class PupilList {
  readonly hosting = input.required<Hosting<'watch'>>();

  protected readonly m = messages;
  protected readonly c = common;
  protected readonly teamName = teamName;
  protected readonly longestName = MAX_NAME_LENGTH;
  private readonly language = inject(Wording).language;
  protected readonly teams = computed(() => teamsOf(this.hosting().view()?.teams ?? 0));
  protected readonly seats = computed(() => {
    const { compare } = new Intl.Collator(this.language(), { numeric: true });
    const seats = this.hosting().view()?.seats ?? [];
    return seats.toSorted((one, other) => compare(one.name, other.name));
  });

  /** A control that the server did not follow goes back, so it never shows what is not so. */
  protected async rename({ id, name }: SeatView, field: HTMLInputElement): Promise<void> {
    const isDone = await this.hosting().teach({ type: 'rename', seat: id, name: field.value });
    if (!isDone) field.value = name;
  }

  protected async move({ id, team }: SeatView, field: HTMLSelectElement): Promise<void> {
    const isDone = await this.hosting().teach({ type: 'team', seat: id, team: +field.value });
    if (!isDone) field.value = String(team);
  }
}
