import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { dayOf, type Text } from 'guess-the-word/engine';
import { MAX_BACKUP_BYTES, readBackup, writeBackup, type Backup } from 'guess-the-word/records';
import { RecordStore } from '../../core/storage/record-store';
import { download } from '../../core/browser/download';
import { SayPipe } from '../../core/languages/say-pipe';
import { Backups } from '../../core/backup/backups';
import type { Imported } from '../../core/backup/merge-backup';
import { FileButton } from '../../shared/fields/file-button';
import { messages as m } from './messages';
import { RecordNames } from './record-names';

interface Report {
  /** Green only if all is in and nothing had to give way. */
  tone: 'success' | 'error' | '';
  lines: readonly Text[];
}

const PROBLEMS = {
  'too-large': m.tooLarge({ megabytes: MAX_BACKUP_BYTES / 2 ** 20 }),
  damaged: m.damaged,
  newer: m.newer,
};
const KEPT = { ours: m.keptOurs, theirs: m.keptTheirs, both: m.keptBoth };

const failure = (...lines: Text[]): Report => ({ tone: 'error', lines });

@Component({
  selector: 'app-backup-card',
  imports: [FileButton, SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './backup-card.html',
  styles: '[role=status] .stack { gap: 0.25rem }',
  host: { class: 'card stack', role: 'region', 'aria-labelledby': 'backup' },
})
export class BackupCard {
  private readonly backups = inject(Backups);
  private readonly store = inject(RecordStore);
  private readonly names = inject(RecordNames);
  protected readonly m = m;
  protected readonly report = signal<Report | null>(null);
  protected readonly setAside = signal<Backup['setAside']>([]);

  constructor() {
    void this.findSetAside();
  }

  protected async export(): Promise<void> {
    const backup = await this.backups.export();
    const count = backup.records.length;
    if (backup.incomplete && count === 0) return this.report.set(failure(m.cannotRead));
    const bytes = save(backup.incomplete ? 'incomplete-backup' : 'backup', backup);
    if (backup.incomplete) this.report.set(failure(m.downloadedIncomplete({ count })));
    else if (bytes > MAX_BACKUP_BYTES) this.report.set(failure(PROBLEMS['too-large']));
    else this.report.set({ tone: 'success', lines: [m.downloaded({ count })] });
  }

  protected exportSetAside(): void {
    save('set-aside', { records: [], setAside: this.setAside() });
  }

  protected async import(file: File): Promise<void> {
    this.report.set(null);
    const read = await readBackup(file);
    if (!read.ok) return this.report.set(failure(PROBLEMS[read.code]));
    const imported = await this.backups.import(read.value);
    this.report.set(imported ? this.reportOn(imported, read.value) : failure(m.cannotRead));
    await this.findSetAside();
  }

  private reportOn({ added, conflicts, unreadable }: Imported, { incomplete }: Backup): Report {
    const isTrashed = conflicts.some((conflict) => conflict.isTrashed);
    const faults = [
      unreadable > 0 && m.unreadable({ count: unreadable }),
      incomplete && m.importedIncomplete,
      this.store.cannotSave && m.importedUnsaved,
    ].filter((line) => !!line);
    const lines = [
      added > 0 ? m.imported({ count: added }) : conflicts.length === 0 && m.nothingNew,
      ...conflicts.map(({ key, label, kept }) =>
        KEPT[kept]({ what: this.names.ofRecord(key, label) }),
      ),
      isTrashed && m.trashed,
      ...faults,
    ].filter((line) => !!line);
    return { tone: faults.length > 0 ? 'error' : isTrashed ? '' : 'success', lines };
  }

  private async findSetAside(): Promise<void> {
    this.setAside.set(await this.backups.setAside());
  }
}

/** Returns the size of the file. */
function save(kind: string, backup: Backup): number {
  const text = writeBackup(backup);
  download(`guess-the-word-${kind}-${dayOf(new Date())}.json`, text, 'application/json');
  return new Blob([text]).size;
}
