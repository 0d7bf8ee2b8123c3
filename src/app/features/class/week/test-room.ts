import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  resource,
  signal,
} from '@angular/core';
import { Router } from '@angular/router';
import { isPresent, type AssignmentSummary } from 'guess-the-word/classroom';
import { formsOf } from 'guess-the-word/engine';
import { SayPipe } from '../../../core/languages/say-pipe';
import { SoundPlayer } from '../../../core/media/sound-player';
import { Voices } from '../../../core/speech/voices';
import { CheckboxField } from '../../../shared/fields/checkbox-field';
import { Confirm } from '../../../shared/ui/confirm';
import { Action } from '../action';
import { workPath } from '../addresses';
import { ClassHomes, type ClassView } from '../home/class-homes';
import { teacherWeekMessages as m } from './messages';

/** A test in the room. It shows only the number, and has no word until the teacher asks for them. */
@Component({
  selector: 'app-test-room',
  imports: [CheckboxField, SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'card stack' },
  template: `
    <p class="number" role="status">
      {{ (number() ? m.number({ number: number(), total: test().wordCount }) : m.ready) | say }}
    </p>
    @if (showsScript() && entry(); as entry) {
      <p class="script" dir="auto" [lang]="test().settings.language">
        <strong>{{ entry.word }}</strong>
        @if (entry.example) {
          <span>{{ entry.example }}</span>
        }
        <strong>{{ entry.word }}</strong>
      </p>
    }
    <p class="muted writing">{{ m.writing({ count: begun() }) | say }}</p>
    <p
      class="notice error"
      role="alert"
      [textContent]="(speaks() && isMute() ? m.noVoice : action.problem()) | say"
    ></p>
    <div class="row spread">
      <div class="row">
        <app-checkbox-field
          [label]="m.showScript"
          [value]="showsScript()"
          (changed)="showsScript.set($event)"
        />
        <app-checkbox-field [label]="m.speak" [value]="speaks()" (changed)="speaks.set($event)" />
      </div>
      <div class="row">
        @if (speaks() && number()) {
          <button type="button" (click)="say(number())">{{ m.sayAgain | say }}</button>
        }
        @let isLast = number() >= test().wordCount;
        <button type="button" [class.primary]="isLast" (click)="end()">
          {{ m.endTest | say }}
        </button>
        <button class="primary" type="button" [attr.aria-disabled]="isLast" (click)="next($event)">
          {{ (number() ? m.nextWord : m.firstWord) | say }}
        </button>
      </div>
    </div>
    <small class="muted">{{ m.aboutScript | say }}</small>
  `,
  styles: `
    .number {
      min-height: 30vh;
      align-content: center;
      font-size: clamp(1.75rem, 7vw, 5rem);
      font-weight: 900;
      line-height: 1.1;
    }
    .number,
    .writing,
    .script {
      text-align: center;
    }
    .script {
      display: grid;
      font-size: 1.5rem;
    }
  `,
})
export class TestRoom {
  readonly view = input.required<ClassView>();
  readonly test = input.required<AssignmentSummary>();

  protected readonly m = m;
  protected readonly action = new Action();
  protected readonly showsScript = signal(false);
  protected readonly speaks = signal(false);
  private readonly homes = inject(ClassHomes);
  private readonly player = inject(SoundPlayer);
  private readonly voices = inject(Voices);
  private readonly confirm = inject(Confirm);
  private readonly router = inject(Router);
  private readonly loaded = resource({
    params: computed(() => (this.showsScript() || this.speaks() ? this.test().id : undefined)),
    loader: ({ params: id }) =>
      this.homes.request('assignment', { classId: this.test().classId, id }),
  });
  private readonly entries = computed(() => {
    const reply = this.loaded.value();
    return reply?.ok ? reply.assignment.entries : [];
  });
  protected readonly number = computed(() => this.test().readTo ?? 0);
  protected readonly entry = computed(() => this.entries()[this.number() - 1]);
  protected readonly begun = computed(
    () =>
      this.view().goes.filter((go) => go.assignmentId === this.test().id && isPresent(go)).length,
  );
  protected readonly isMute = computed(
    () =>
      !this.voices.voiceFor(this.test().settings.language) &&
      this.entries().some(({ sound }) => !sound),
  );

  protected async next({ detail: clicks }: MouseEvent): Promise<void> {
    const [{ classId, id, wordCount }, readTo] = [this.test(), this.number() + 1];
    if (readTo > wordCount || clicks > 1) return;
    const isSet = await this.action.run(() =>
      this.homes.request('changeWork', { classId, changes: [{ id, readTo }] }),
    );
    if (isSet && this.speaks()) await this.say(readTo);
  }

  /** Word, sentence, word. */
  protected async say(number: number): Promise<void> {
    const { word = '', example, sound, exampleSound } = this.entries()[number - 1] ?? {};
    if (sound && (await this.player.play([sound, exampleSound ?? [], sound].flat()))) return;
    const { settings } = this.test();
    const [spoken] = formsOf(word, settings);
    this.voices.speak([spoken, example ?? [], spoken].flat().join('. '), settings.language);
  }

  protected async end(): Promise<void> {
    const { classId, id } = this.test();
    if (!(await this.confirm.ask({ heading: m.endTest, detail: m.endCost, yes: m.endTest })))
      return;
    if (await this.action.run(() => this.homes.request('endTest', { classId, id })))
      await this.router.navigate([...workPath(classId, id), 'share']);
  }
}
