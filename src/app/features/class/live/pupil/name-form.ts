import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { Poster } from 'guess-the-word/classroom';
import { MAX_NAME_LENGTH } from 'guess-the-word/records';
import { messages as pupil } from '../../pupil/messages';
import { SayPipe } from '../../../../core/languages/say-pipe';
import { messages as joinMessages } from '../../../../shared/join/messages';
import { messages } from './messages';
import type { Visit } from './visit';

@Component({
  selector: 'app-name-form',
  imports: [RouterLink, SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'card stack' },
  template: `
    @for (seat of visit().known(); track seat.id) {
      <button type="button" (click)="visit().resume(seat)">
        <bdi>{{ seat.name }}</bdi>
      </button>
    }
    <form class="stack" (submit)="$event.preventDefault(); visit().join(name.value)">
      <label class="field">
        <span>{{ (visit().known().length > 0 ? p.newName : p.yourName) | say }}</span>
        <input
          #name
          dir="auto"
          autocomplete="off"
          autocapitalize="words"
          spellcheck="false"
          enterkeyhint="go"
          [maxLength]="longestName"
        />
      </label>
      @if (poster().mode === 'homework') {
        <small class="muted">{{ p.nameHint | say }}</small>
      }
      <button class="primary">{{ m.join | say }}</button>
    </form>
    <p class="notice error" role="alert">{{ visit().problem()?.text | say }}</p>
    @if (visit().problem()?.code === 'name-taken') {
      <button type="button" (click)="visit().join(name.value, true)">{{ m.claim | say }}</button>
    }
    <a routerLink="/join">{{ m.otherCode | say }}</a>
  `,
  styles: `
    input,
    .primary {
      height: 3rem;
      font-size: 1.25rem;
    }
    a {
      justify-self: center;
    }
  `,
})
export class NameForm {
  readonly visit = input.required<Visit>();
  readonly poster = input.required<Poster>();

  protected readonly m = { ...joinMessages, ...messages };
  protected readonly p = pupil;
  protected readonly longestName = MAX_NAME_LENGTH;
}
