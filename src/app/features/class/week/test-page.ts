import {
  ChangeDetectionStrategy,
  Component,
  computed,
  DestroyRef,
  effect,
  inject,
  input,
  linkedSignal,
  signal,
  untracked,
} from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import { FormControl, FormGroup } from '@angular/forms';
import { RouterLink } from '@angular/router';
import { characters, labelOf } from 'guess-the-word/engine';
import { sequential } from 'guess-the-word/records';
import { filter, merge, Subject, switchMap } from 'rxjs';
import { SayPipe } from '../../../core/languages/say-pipe';
import { SoundPlayer } from '../../../core/media/sound-player';
import { PupilTokens } from '../../../core/server/pupil-tokens';
import { messages as boardMessages, spellingMessages } from '../../../shared/board/messages';
import { Draft } from '../../../shared/fields/draft';
import { FORMS } from '../../../shared/fields/forms';
import { TextField } from '../../../shared/fields/text-field';
import { messages as join } from '../../../shared/join/messages';
import { Photo } from '../../../shared/media/photo';
import { Confirm } from '../../../shared/ui/confirm';
import { Action } from '../action';
import { ClassConnection } from '../home/connection';
import { messages as common } from '../messages';
import { PupilAccount } from '../pupil/pupil-account';
import { ConnectionBadge } from '../room/connection-badge';
import { Difference } from './difference';
import { pupilWeekMessages as m } from './messages';
import { leaveWhenSignedOut } from './practice-page';

/** A pupil's test. What is written goes to the server as it is typed, and waits here until it has. */
@Component({
  selector: 'app-test-page',
  imports: [ConnectionBadge, Difference, FORMS, Photo, RouterLink, SayPipe, TextField],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'page' },
  templateUrl: './test-page.html',
  styleUrl: './test-page.css',
})
export class TestPage {
  readonly code = input.required<string>();

  protected readonly m = m;
  protected readonly c = common;
  protected readonly join = join;
  protected readonly rubOutLabel = spellingMessages.rubOut;
  protected readonly spaceLabel = boardMessages.space;
  protected readonly handing = new Action();
  protected readonly form = new FormGroup({ answer: new FormControl('', { nonNullable: true }) });
  private readonly connection = inject(ClassConnection);
  private readonly token = inject(PupilTokens).pupil;
  private readonly player = inject(SoundPlayer);
  private readonly confirm = inject(Confirm);
  private readonly account = inject(PupilAccount);
  private readonly pupil = toSignal(this.account.pupil$);
  private readonly changed$ = new Subject<void>();
  private readonly enqueue = sequential();

  protected readonly reply = toSignal(
    toObservable(this.code).pipe(
      switchMap(() => merge(this.account.home$.pipe(filter(Boolean)), this.changed$)),
      switchMap(() =>
        this.enqueue(() =>
          this.send().then(() => this.connection.askWithRetry('testSheet', this.pass())),
        ),
      ),
      filter((reply) => reply !== null),
    ),
  );
  protected readonly sheet = computed(() => {
    const reply = this.reply();
    return reply?.ok ? reply.sheet : undefined;
  });
  /** By number: the answers that the server has not confirmed. */
  private readonly draft = new Draft(
    () => `test/${this.code()}/${this.pupil()?.pupilId}`,
    'answers',
  );
  private readonly unsent = computed((): Record<number, string> =>
    JSON.parse(this.draft.text() || '{}'),
  );
  private readonly confirmed = linkedSignal(
    () => this.sheet()?.questions.map(({ answer }) => answer) ?? [],
  );
  protected readonly answers = computed(() =>
    this.confirmed().map((answer, at) => this.unsent()[at + 1] ?? answer),
  );
  protected readonly isCutOff = signal(false);

  private readonly count = computed(() => this.answers().length);
  /** From 0. The child goes on by themselves, so that no new word takes the field from under them. */
  protected readonly at = linkedSignal<number, number>({
    source: this.count,
    computation: (count, before) =>
      before?.source
        ? Math.min(before.value, count - 1)
        : untracked(() =>
            this.sheet()?.state === 'read' ? count - 1 : Math.max(0, this.answers().indexOf('')),
          ),
  });
  protected readonly question = computed(() => this.sheet()?.questions[this.at()]);
  protected readonly keys = computed(() => {
    const { keys = [], language = 'en' } = this.sheet() ?? {};
    return keys.map((key) =>
      this.isShifted() ? labelOf(key, { language, strictAccents: true }) : key,
    );
  });
  protected readonly isShifted = signal(false);
  protected readonly isUnheard = signal(false);
  protected readonly rightCount = computed(
    () => this.sheet()?.marks?.filter(({ mark }) => mark !== null).length,
  );

  constructor() {
    leaveWhenSignedOut();
    inject(DestroyRef).onDestroy(() => this.player.stop());
    const { answer } = this.form.controls;
    answer.valueChanges.subscribe((text) => {
      this.setUnsent({ ...this.unsent(), [this.at() + 1]: text });
      void this.enqueue(() => this.send());
    });
    const place = computed(() => this.at());
    const isShown = computed(() => this.question() !== undefined);
    effect(() => {
      const at = place();
      if (!isShown()) return;
      untracked(() => {
        answer.setValue(this.answers()[at]!, { emitEvent: false });
        if (this.sheet()!.state === 'open') void this.hear();
      });
    });
  }

  /** Word, sentence, word. */
  protected async hear(): Promise<void> {
    const { sound, exampleSound } = this.question()!;
    this.isUnheard.set(
      !(await this.player.play(
        !sound ? [] : exampleSound ? [sound, exampleSound, sound] : [sound, sound],
      )),
    );
  }

  protected type(letter: string | null): void {
    const { answer } = this.form.controls;
    answer.setValue(
      letter === null ? characters(answer.value).slice(0, -1).join('') : answer.value + letter,
    );
    this.isShifted.set(false);
  }

  protected go(step: number): void {
    this.at.update((at) => Math.max(0, Math.min(at + step, this.count() - 1)));
  }

  protected async handIn(): Promise<void> {
    const count = this.answers().filter((answer) => !answer.trim()).length;
    if (
      !(await this.confirm.ask({
        heading: m.handInQuestion,
        detail: m.handInCost({ count }),
        yes: m.handIn,
      }))
    )
      return;
    await this.handing.run(async () =>
      (await this.enqueue(() => this.send()))
        ? this.connection.request('handIn', this.pass())
        : { ok: false as const, text: m.unsent },
    );
    this.changed$.next();
  }

  private pass() {
    return { code: this.code(), token: this.token.value ?? '' };
  }

  private async send(): Promise<boolean> {
    for (const [key, text] of Object.entries(this.unsent())) {
      const number = Number(key);
      const reply = await this.connection.askWithRetry('writeAnswer', {
        ...this.pass(),
        number,
        text,
      });
      this.isCutOff.set(!reply);
      if (!reply) return false;
      if (reply.ok)
        this.confirmed.update((all) => all.map((old, at) => (at + 1 === number ? text : old)));
      const { [number]: now, ...others } = this.unsent();
      if (now === text) this.setUnsent(others);
    }
    return true;
  }

  private setUnsent(answers: Record<number, string>): void {
    this.draft.set(Object.keys(answers).length > 0 ? JSON.stringify(answers) : '');
  }
}
