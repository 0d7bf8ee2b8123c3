import { Photo } from '../media/photo';
import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  computed,
  ElementRef,
  input,
  output,
  viewChild,
} from '@angular/core';
import { formsOf } from 'guess-the-word/engine';
import { askedOf, type LearnWord } from 'guess-the-word/learn';
import { usableHint } from 'guess-the-word/variants';
import { Speak } from '../speech/speak';
import { SayPipe } from '../../core/languages/say-pipe';
import { messages } from './messages';

/** A new word, shown and spoken with its clue. */
@Component({
  selector: 'app-meeting',
  imports: [Photo, SayPipe, Speak],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    @let entry = asked().entry;
    <div id="met" class="card">
      @if (entry.photo) {
        <app-photo [photo]="entry.photo" />
      } @else if (entry.picture) {
        <p class="picture" aria-hidden="true">{{ entry.picture }}</p>
      }
      <p class="word" dir="auto" [lang]="asked().language">{{ entry.word }}</p>
      @if (hint()) {
        <p class="hint" dir="auto" [attr.lang]="asked().hintLanguage">{{ hint() }}</p>
      }
      @if (entry.example) {
        <p class="muted" dir="auto" [lang]="word().language">{{ entry.example }}</p>
      }
      <app-speak [text]="spoken()" [sound]="entry.sound" [language]="asked().language" />
    </div>
    <button #button class="primary" type="button" aria-describedby="met" (click)="next.emit()">
      {{ m.next | say }} <span class="arrow" aria-hidden="true">➜</span>
    </button>
  `,
  styleUrl: './meeting.css',
})
export class Meeting {
  readonly word = input.required<LearnWord>();
  readonly next = output();

  protected readonly m = messages;
  protected readonly asked = computed(() => askedOf(this.word()));
  protected readonly hint = computed(() => usableHint(this.asked().entry, this.asked().language));
  /** Without its notation, which a voice would read out. */
  protected readonly spoken = computed(() => formsOf(this.asked().entry.word, this.word())[0]!);
  private readonly button = viewChild.required<ElementRef<HTMLElement>>('button');

  constructor() {
    afterNextRender(() => this.button().nativeElement.focus({ preventScroll: true }));
  }
}
