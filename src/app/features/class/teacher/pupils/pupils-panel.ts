// Who is in a class: the register, groups and cards.
import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  signal,
  viewChild,
} from '@angular/core';
import { isPresent, withNumberedNames } from 'guess-the-word/classroom';
import type { Text } from 'guess-the-word/engine';
import type { ClassPupil, Group } from 'guess-the-word/records';
import { SayPipe } from '../../../../core/languages/say-pipe';
import { SelectField } from '../../../../shared/fields/select-field';
import { PrivacyLink } from '../../../../shared/join/privacy-link';
import { Action, sendEach } from '../../action';
import { ClassHomes, type ClassView } from '../../home/class-homes';
import { messages as common } from '../../messages';
import { GroupDialog } from './group-dialog';
import { messages } from './messages';
import { PupilDialog } from './pupil-dialog';
import { RegisterInput } from './register-input';
import { detailsOf } from './register-rows';

@Component({
  selector: 'app-pupils-panel',
  imports: [GroupDialog, PrivacyLink, PupilDialog, RegisterInput, SayPipe, SelectField],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './pupils-panel.html',
  styleUrl: '../teacher.css',
  styles: `
    .lines > li {
      flex-wrap: nowrap;
      padding-block: 0.3rem;
    }
    li app-select-field {
      flex: 0 0 7rem;
      font-size: 0.875rem;
    }
  `,
})
export class PupilsPanel {
  readonly view = input.required<ClassView>();

  protected readonly m = messages;
  protected readonly c = common;
  protected readonly adding = new Action();
  protected readonly moveProblem = signal<Text | null>(null);
  protected readonly openPupil = signal<ClassPupil | null>(null);
  protected readonly openGroup = signal<Group | 'new' | null>(null);
  private readonly homes = inject(ClassHomes);
  private readonly register = viewChild.required(RegisterInput);

  protected readonly own = computed(() => this.view().class);
  protected readonly pupils = computed(() =>
    withNumberedNames(
      this.own()
        .pupils.filter(isPresent)
        .map((pupil) => ({ name: pupil.name, pupil })),
    ),
  );
  protected readonly groups = computed(() =>
    this.own().groups.map((group) => ({
      group,
      count: this.pupils().filter(({ pupil }) => pupil.groupId === group.id).length,
    })),
  );
  protected readonly groupChoices = computed(() => [
    { value: '', label: messages.noGroup },
    ...this.own().groups.map(({ id, name }) => ({ value: id, label: name })),
  ]);

  protected async move(pupil: ClassPupil, groupId: string): Promise<void> {
    const pupils = [detailsOf(this.own(), { ...pupil, groupId })];
    const reply = await this.homes.request('savePupils', { classId: this.own().id, pupils });
    this.moveProblem.set(reply.ok ? null : reply.text);
  }

  protected async add(): Promise<void> {
    const classId = this.own().id;
    const reply = await this.adding.run(async () => {
      const read = await this.register().finished();
      if (!read.ok) return read;
      if (read.rows.length === 0) return { ok: false, text: messages.needsPupils } as const;
      const restored = await sendEach(
        read.rows.filter(({ standing }) => standing === 'back'),
        ({ details: { id } }) =>
          this.homes.request('restore', { what: { kind: 'pupil', classId, id } }),
      );
      const pupils = read.rows.map(({ details }) => details);
      return restored.ok ? this.homes.request('savePupils', { classId, pupils }) : restored;
    });
    if (reply) this.register().clear();
  }
}
