import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { linkOf, type Assignment } from 'guess-the-word/records';
import { builtInVariants } from 'guess-the-word/variants';
import { download } from '../../../core/browser/download';
import { SayPipe } from '../../../core/languages/say-pipe';
import { exportName } from '../../../core/lists/list-labels';
import { MediaStore } from '../../../core/media/media-store';
import { Action } from '../action';
import { teacherWeekMessages as m } from '../week/messages';

@Component({
  selector: 'app-scorm-button',
  imports: [SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'card stack', '[hidden]': '!isBuiltIn()' },
  template: `
    <p>
      <button class="small" type="button" [attr.aria-disabled]="action.isBusy()" (click)="save()">
        {{ m.scorm | say }}
      </button>
    </p>
    <small class="muted">{{ m.aboutScorm | say }}</small>
    <p class="notice error" role="alert">{{ action.problem() | say }}</p>
  `,
})
export class ScormButton {
  readonly assignment = input.required<Assignment>();

  protected readonly m = m;
  protected readonly action = new Action();
  private readonly media = inject(MediaStore);
  /** A package holds no plug-in. */
  protected readonly isBuiltIn = computed(() =>
    builtInVariants.some(({ id }) => id === this.assignment().settings.variant),
  );

  protected save(): Promise<unknown> {
    const { entries, name } = this.assignment();
    return this.action.run(async () => {
      try {
        const { MOST_SCORM_WORDS: most, scormPackage } = await import('./scorm-package');
        if (entries.length > most) return { ok: false as const, text: m.scormTooLong({ most }) };
        const zip = await scormPackage(
          { ...linkOf(this.assignment()), entries },
          await this.media.filesOf(entries),
        );
        download(
          exportName(name).replace(/csv$/, 'zip'),
          zip as Uint8Array<ArrayBuffer>,
          'application/zip',
        );
        return { ok: true as const };
      } catch {
        return { ok: false as const, text: m.scormFailed };
      }
    });
  }
}
