import { Photo } from '../../../shared/media/photo';
import { Speak } from '../../../shared/speech/speak';
import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { ProjectorView } from 'guess-the-word/classroom';
import { Clock } from '../../../shared/board/clock';
import { messages as board } from '../../../shared/board/messages';
import { SayPipe } from '../../../core/languages/say-pipe';
import { TileRows } from '../../../shared/board/tile-rows';
import { characterOf } from './characters';
import { messages as live, wallMessages as messages } from './messages';
import { Tiles } from './tiles';

/** The clue, and how far the room is. Only those who have solved it are named. */
@Component({
  selector: 'app-open-word',
  imports: [Photo, Speak, Clock, SayPipe, TileRows, Tiles],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <div class="clue">
      @if (view().isPaused) {
        <h2>{{ l.paused | say }}</h2>
      } @else if (view().clue; as clue) {
        @if (clue.photo) {
          <app-photo [photo]="clue.photo" />
        } @else if (clue.picture) {
          <span class="picture" role="img" [attr.aria-label]="b.pictureClue | say">{{
            clue.picture
          }}</span>
        }
        @if (clue.hint) {
          <h2 dir="auto" [style.--length]="clue.hint.length">{{ clue.hint }}</h2>
        }
        @if (clue.sound || clue.wordToSpeak) {
          <app-speak
            [text]="clue.wordToSpeak ?? undefined"
            [sound]="clue.sound"
            [language]="view().settings.language"
          />
        }
        @if (clue.rows.length > 0) {
          <app-tile-rows
            [rows]="clue.rows"
            [language]="view().settings.language"
            [dir]="clue.direction"
          />
        }
        <app-tiles
          [shape]="{ slots: clue.slots, direction: clue.direction, answer: null }"
          [language]="view().settings.language"
        />
      }
    </div>
    @if (!view().isPaused && deadline(); as deadline) {
      <div class="clock"><app-clock [deadline]="deadline" /></div>
    }
    <div class="players" aria-hidden="true" [style.--count]="total()">
      @for (player of solvers(); track player.id) {
        <span class="solved"
          ><b>{{ characterOf(player) }}</b
          ><bdi>{{ player.name }}</bdi></span
        >
      }
      @for (one of view().guessing; track $index) {
        <span>
          <b class="ring" [style.--share]="one.share">?</b>
          <span class="marks">
            @for (mark of one.marks; track $index) {
              <i [attr.data-mark]="mark"></i>
            }
          </span>
        </span>
      }
    </div>
    <p role="status">{{ m.finished({ count: finished(), total: total() }) | say }}</p>
  `,
  styleUrl: './open-word.css',
})
export class OpenWord {
  readonly view = input.required<ProjectorView>();
  readonly deadline = input.required<number | null>();

  protected readonly m = messages;
  protected readonly l = live;
  protected readonly b = board;
  protected readonly finished = computed(() => {
    const { solved, missed } = this.view().progress;
    return solved + missed;
  });
  protected readonly total = computed(() => this.finished() + this.view().progress.playing);
  protected readonly characterOf = characterOf;
  protected readonly solvers = computed(() => {
    const { solvers, pupils } = this.view();
    return solvers.flatMap((id) => pupils.find((pupil) => pupil.id === id) ?? []);
  });
}
