import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { ProjectorView } from 'guess-the-word/classroom';
import { directionOf, hasLetter, slotsOf } from 'guess-the-word/engine';
import { SayPipe } from '../../../core/languages/say-pipe';
import { Speak } from '../../../shared/speech/speak';
import { hostMessages as host, wallMessages as messages } from './messages';
import { pupilRanks, RankBars, teamRanks } from './rank-bars';
import { Tiles, type Shape } from './tiles';

/** Between words: the answer, and who leads. */
@Component({
  selector: 'app-leaderboard',
  imports: [RankBars, SayPipe, Speak, Tiles],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <div class="answer" role="status">
      <p dir="auto">{{ view().clue?.picture }} {{ view().clue?.hint }}</p>
      <app-tiles [shape]="answer()" [language]="view().settings.language" />
      @if (view().clue?.sound; as sound) {
        <app-speak [sound]="sound" [isClue]="false" [language]="view().settings.language" />
      }
      <strong>{{ m.solved({ count: view().progress.solved }) | say }}</strong>
    </div>
    <div class="ranks">
      <app-rank-bars [heading]="m.leaders" [ranks]="pupils()" />
      <app-rank-bars [heading]="h.teams" [ranks]="teams()" />
    </div>
  `,
  styles: `
    :host,
    .answer {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 0.4em;
      align-content: space-evenly;
    }
    .answer {
      --largest-tile: 2.8em;
      font-weight: 700;
      text-align: center;
    }
    app-speak {
      justify-self: center;
    }
    .ranks {
      display: flex;
      flex-wrap: wrap;
      gap: 1em 2em;
      justify-content: center;
    }
    app-rank-bars {
      flex: 1 1 16em;
      max-width: 30em;
      font-size: 1.15em;
    }
  `,
})
export class Leaderboard {
  readonly view = input.required<ProjectorView>();

  protected readonly m = messages;
  protected readonly h = host;
  protected readonly pupils = computed(() => pupilRanks(this.view()));
  protected readonly teams = computed(() => teamRanks(this.view()));
  protected readonly answer = computed((): Shape => {
    const answer = this.view().answer ?? '';
    const dealt = this.view().clue?.slots;
    return {
      answer,
      direction: directionOf(answer),
      slots: slotsOf(answer).map((text, at) => ({
        text,
        status: hasLetter(text) ? 'found' : 'fixed',
        direction: dealt?.[at]?.direction,
      })),
    };
  });
}
