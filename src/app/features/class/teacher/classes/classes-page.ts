// The teacher's classes, and each class's own page.
import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { RouterLink } from '@angular/router';
import { isPresent } from 'guess-the-word/classroom';
import { SayPipe } from '../../../../core/languages/say-pipe';
import { ClassServer } from '../../../../core/server/class-server';
import { PupilStore } from '../../../../core/storage/pupil-store';
import { messages as joinMessages } from '../../../../shared/join/messages';
import { ClassHomes } from '../../home/class-homes';
import { messages as common } from '../../messages';
import { Removed } from '../../removed';
import { messages as roomMessages } from '../../room/messages';
import { PhraseReminder } from '../account/phrase-reminder';
import { Phrases } from '../account/phrases';
import { ClassCard } from './class-card';
import { FromElsewhere } from './from-elsewhere';
import { messages } from './messages';

@Component({
  selector: 'app-classes-page',
  imports: [ClassCard, FromElsewhere, PhraseReminder, Removed, RouterLink, SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './classes-page.html',
  styleUrl: '../teacher.css',
  styles: '.start { grid-template-rows: auto 1fr auto; align-content: stretch }',
})
export class ClassesPage {
  protected readonly m = messages;
  protected readonly c = common;
  protected readonly j = joinMessages;
  protected readonly r = roomMessages;
  protected readonly info = inject(ClassServer).info;
  protected readonly teacher = inject(Phrases).teacher;
  protected readonly pupils = inject(PupilStore).pupils;
  protected readonly listed = toSignal(inject(ClassHomes).classes$);

  protected readonly classes = computed(() =>
    (this.listed()?.classes ?? [])
      .filter(isPresent)
      .sort(
        (one, other) =>
          Number(one.isNoClass) - Number(other.isNoClass) ||
          one.name.localeCompare(other.name, undefined, { numeric: true }),
      ),
  );
  protected readonly hasClass = computed(() => this.classes().some(({ isNoClass }) => !isNoClass));
  protected readonly needsPhrase = computed(() =>
    this.classes().some(({ isNoClass, home }) => !isNoClass && home === 'server'),
  );
}
