import { ChangeDetectionStrategy, Component, input, output, viewChild } from '@angular/core';
import { FormControl, FormGroup } from '@angular/forms';
import { playerNames, type Text } from 'guess-the-word/engine';
import { cleanText } from 'guess-the-word/words';
import { SayPipe } from '../../../core/languages/say-pipe';
import { FORMS, validator } from '../../../shared/fields/forms';
import { TextField } from '../../../shared/fields/text-field';
import { Dialog } from '../../../shared/ui/dialog';
import { messages as common } from '../messages';
import { messages as m } from './messages';

const MOST_TEAMS = 8;
const LONGEST_NAME = 24;

const teamsIn = (text: string) =>
  text.split('\n').flatMap(playerNames).map(cleanText).filter(Boolean);

@Component({
  selector: 'app-teams-dialog',
  imports: [Dialog, FORMS, SayPipe, TextField],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <app-dialog size="narrow" [heading]="m.newGame" [closeLabel]="c.cancel">
      <form class="stack" [formGroup]="form" (ngSubmit)="start()">
        <app-text-field formControlName="names" rows="5" [label]="m.names" [help]="m.aboutTeams" />
        <p>
          <button class="primary">{{ m.start | say }}</button>
        </p>
      </form>
    </app-dialog>
  `,
})
export class TeamsDialog {
  readonly teams = input.required<readonly string[]>();
  /** How many words there are, where each team needs one of its own. */
  readonly words = input<number | null>(null);
  /** Where the variant has a limit of its own. */
  readonly mostTeams = input<number>();
  readonly started = output<string[]>();

  protected readonly m = m;
  protected readonly c = common;
  private readonly dialog = viewChild.required(Dialog);
  protected readonly form = new FormGroup({
    names: new FormControl('', {
      nonNullable: true,
      validators: validator((text: string) => this.faultOf(teamsIn(text))),
    }),
  });

  open(): void {
    this.form.reset({ names: this.teams().join('\n') });
    this.dialog().open();
  }

  protected start(): void {
    if (this.form.invalid) return;
    this.dialog().close();
    this.started.emit(teamsIn(this.form.getRawValue().names));
  }

  private faultOf(names: readonly string[]): Text | null {
    const most = this.mostTeams() ?? MOST_TEAMS;
    if (names.length === 1 || names.length > most) return m.teamCount({ most });
    if (names.length > (this.words() ?? Infinity)) return m.fewWords;
    if (new Set(names).size < names.length) return m.sameNames;
    const isTooLong = names.some((name) => [...name].length > LONGEST_NAME);
    return isTooLong ? m.longName({ most: LONGEST_NAME }) : null;
  }
}
