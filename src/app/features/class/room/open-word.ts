import { Photo } from '../../../shared/media/photo';
import { Speak } from '../../../shared/speech/speak';
import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { ProjectorView } from 'guess-the-word/classroom';
import { Clock } from '../../../shared/board/clock';
import { messages as board } from '../../../shared/board/messages';
import { SayPipe } from '../../../core/languages/say-pipe';
import { messages as live, wallMessages as messages } from './messages';
import { Tiles } from './tiles';

/** The clue, and how many have finished. No light stands for any one pupil. */
@Component({
  selector: 'app-open-word',
  imports: [Photo, Speak, Clock, SayPipe, Tiles],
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
        <app-tiles
          [shape]="{ slots: clue.slots, direction: clue.direction, answer: null }"
          [language]="view().settings.language"
        />
      }
    </div>
    @if (!view().isPaused && deadline(); as deadline) {
      <div class="clock"><app-clock [deadline]="deadline" /></div>
    }
    <div class="lights" aria-hidden="true" [style.--count]="lights().length">
      @for (isOn of lights(); track $index) {
        <i [class.on]="isOn"></i>
      }
    </div>
    <p role="status">{{ m.finished({ count: finished(), total: lights().length }) | say }}</p>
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
  protected readonly lights = computed(() => {
    const length = this.finished() + this.view().progress.playing;
    return Array.from({ length }, (_, place) => place < this.finished());
  });
}
