import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { Text } from 'guess-the-word/engine';
import { SayPipe } from '../../../../core/languages/say-pipe';
import { messages } from '../messages';
import type { Rank } from './ranks';

@Component({
  selector: 'app-rank-bars',
  imports: [SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { '[hidden]': 'ranks().length === 0' },
  template: `
    <h2>{{ heading() | say }}</h2>
    <ol>
      @for (rank of ranks(); track rank.id) {
        <li
          [class.first]="rank.place === 1"
          [style.--share]="rank.points / (ranks()[0]!.points || 1)"
          [style.--row]="$index"
        >
          <b>{{ rank.place }}</b>
          <span class="name"
            >{{ rank.mascot }}&ngsp;<bdi>{{ rank.name | say }}</bdi></span
          >
          <span>{{ l.points({ count: rank.points }) | say }}</span>
        </li>
      }
    </ol>
  `,
  styleUrl: './rank-bars.css',
})
export class RankBars {
  readonly heading = input.required<Text>();
  readonly ranks = input.required<readonly Rank[]>();

  protected readonly l = messages;
}
