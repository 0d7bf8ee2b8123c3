import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { LIMITS } from 'guess-the-word/classroom';
import type { Text } from 'guess-the-word/engine';
import { SayPipe } from '../../core/languages/say-pipe';
import { ClassServer } from '../../core/server/class-server';
import { messages as join } from '../../shared/join/messages';
import { privacyMessages as m } from './messages';

/** What this site keeps, by what its own server says of itself. */
@Component({
  selector: 'app-privacy-page',
  imports: [SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'page', style: 'max-width: 44rem' },
  template: `
    <h1>{{ title | say }}</h1>
    @for (section of sections(); track $index) {
      <section class="card stack">
        <h2>{{ section[0] | say }}</h2>
        @for (paragraph of section.slice(1); track $index) {
          <p>{{ paragraph | say }}</p>
        }
      </section>
    }
  `,
})
export class PrivacyPage {
  protected readonly title = join.privacy;
  private readonly server = inject(ClassServer).info;
  protected readonly sections = computed((): Text[][] => {
    const server = this.server();
    const device = [m.onDevice, m.deviceKeeps, m.noTracking];
    if (!server) return server === null ? [device, [m.onServer, m.noServer]] : [];
    const { keepsDays, backupDays, contact } = server;
    return [
      device,
      [m.onServer, m.ofPupils, m.ofGuests, m.ofTeachers, m.whoSees],
      [
        m.howLong,
        m.keptFor({ days: keepsDays, more: LIMITS.daysToRestore }),
        backupDays ? m.backups({ days: backupDays }) : m.otherBackups,
      ],
      [m.whomToAsk, m.askTeacher, ...(contact ? [m.askContact({ contact })] : [])],
    ];
  });
}
