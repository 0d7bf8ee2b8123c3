import { ChangeDetectionStrategy, Component, computed, input, signal } from '@angular/core';
import { RouterLink } from '@angular/router';
import { SayPipe } from '../../../../core/languages/say-pipe';
import { markbookPath } from '../../addresses';
import { messages as common } from '../../messages';
import { NotHere } from '../../not-here';
import { Removed } from '../../removed';
import { PhraseReminder } from '../account/phrase-reminder';
import { CardsSheet } from '../pupils/cards-sheet';
import { PupilsPanel } from '../pupils/pupils-panel';
import { ClassCalendar } from '../scheme/class-calendar';
import { injectNow, watchClass } from '../watch-class';
import { WorkList } from '../work/work-list';
import { workByTime } from './class-card';
import { ClassSettings } from './class-settings';
import { KeepingPanel } from './keeping-panel';
import { messages } from './messages';

const PARTS = ['work', 'calendar', 'pupils', 'cards', 'settings'] as const;
const MOST_SHOWN = 6;

@Component({
  selector: 'app-class-page',
  imports: [
    CardsSheet,
    ClassCalendar,
    ClassSettings,
    KeepingPanel,
    NotHere,
    PhraseReminder,
    PupilsPanel,
    Removed,
    RouterLink,
    SayPipe,
    WorkList,
  ],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './class-page.html',
  styleUrl: '../teacher.css',
})
export class ClassPage {
  readonly classId = input.required<string>();
  readonly part = input.required<string>();

  protected readonly m = messages;
  protected readonly c = common;
  protected readonly markbookPath = markbookPath;
  protected readonly mostShown = MOST_SHOWN;
  protected readonly watched = watchClass(this.classId);
  protected readonly showsAllEarlier = signal(false);
  private readonly now = injectNow();

  protected readonly parts = computed(() => {
    const { home, class: own } = this.watched.view()!;
    return PARTS.filter((part) =>
      own.isNoClass ? part === 'work' : part !== 'cards' || home === 'server',
    );
  });
  protected readonly shown = computed(
    () => this.parts().find((part) => part === this.part()) ?? 'work',
  );
  protected readonly work = computed(() => workByTime(this.watched.view()!, this.now()));
}
