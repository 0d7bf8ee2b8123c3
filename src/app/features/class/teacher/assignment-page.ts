import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { linkOf, writeClassLink } from 'guess-the-word/records';
import { ClassServer } from '../../../core/server/class-server';
import { Collecting } from '../live/teacher/collecting';
import { HostPanel } from '../live/teacher/host-panel';
import { LoadFailed } from '../../../shared/ui/load-failed';
import { SayPipe } from '../../../core/languages/say-pipe';
import { markbookPath } from '../addresses';
import { ClassStore } from '../class-store';
import { DayPipe } from '../day-pipe';
import { messages as common } from '../messages';
import { NotHere } from '../not-here';
import { QrSheet } from '../print/qr-sheet';
import { Worksheet } from '../print/worksheet';
import { Removed } from '../removed';
import { AssignmentResults } from '../results/assignment-results';
import { SharePanel } from '../share/share-panel';
import { messages } from './messages';
import { SettingsForm } from './settings-form';

const PARTS = ['share', 'results', 'sheet', 'worksheet'] as const;

/** Its first part shows none of the words, since it may be on the projector. */
@Component({
  selector: 'app-assignment-page',
  imports: [
    AssignmentResults,
    Collecting,
    DayPipe,
    HostPanel,
    LoadFailed,
    NotHere,
    QrSheet,
    Removed,
    RouterLink,
    SayPipe,
    SettingsForm,
    SharePanel,
    Worksheet,
  ],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './assignment-page.html',
  styleUrl: './assignment-page.css',
})
export class AssignmentPage {
  readonly id = input.required<string>();
  readonly part = input.required<string>();

  protected readonly m = messages;
  protected readonly c = common;
  protected readonly parts = PARTS;
  protected readonly markbookPath = markbookPath;
  protected readonly server = inject(ClassServer).info;
  protected readonly store = inject(ClassStore);
  protected readonly shown = computed(() => PARTS.find((part) => part === this.part()) ?? 'share');
  protected readonly assignment = computed(() =>
    this.store.assignments().find(({ id }) => id === this.id()),
  );
  protected readonly written = computed(() => writeClassLink(linkOf(this.assignment()!)));
}
