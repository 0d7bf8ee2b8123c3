import { inject, Injectable } from '@angular/core';
import { variantTexts, type Text } from 'guess-the-word/engine';
import type { Discarded } from 'guess-the-word/records';
import { messages as learn } from '../../shared/learn/messages';
import { removedWordsOf } from '../../core/lists/removed-words';
import { VariantRegistry } from '../../core/variants/variant-registry';
import { REPLACED } from '../../core/backup/merge-backup';
import { messages as m } from './messages';

/** By the name of a format, or the kind of a trash item. */
const KINDS = new Map<string, Text>([
  ['save', m.gameKind],
  ['game', m.gameKind],
  ['result', m.roundKind],
  ['review', m.roundKind],
  ['stump', m.stumpKind],
  ['duel', m.duelKind],
  ['list', m.listKind],
  ['preferences', m.title],
  ['class', m.classKind],
  ['assignment', m.assignmentKind],
  ['shared-list', m.assignmentKind],
  ['class-result', m.resultKind],
  ['learn-log', learn.title],
  ['school-class', m.classKind],
  ['class-assignment', m.assignmentKind],
  ['class-go', m.resultKind],
  ['learn-step', learn.title],
  ['learn-plan', learn.title],
  ['pupil', m.pupilKind],
  ['pupil-run', m.resultKind],
  ['kept-seat', m.pupilKind],
  ['hosted-game', m.assignmentKind],
]);

/** Kinds of trash that are other versions of something that is still there. */
const COPIES = [REPLACED, 'roster'];

/** What to call a stored thing, in the report of an import and in the trash. */
@Injectable({ providedIn: 'root' })
export class RecordNames {
  private readonly variants = inject(VariantRegistry).variants;

  ofRecord(key: string, label: string): Text {
    const [format = '', slot] = key.split('/');
    const variant = format === 'save' && this.variants.find(({ id }) => id === slot);
    const name = variant ? variantTexts(variant).name : label;
    const kind = KINDS.get(format) ?? m.otherKind;
    return name ? m.named({ kind, name }) : kind;
  }

  ofDiscarded(item: Discarded): Text {
    const { kind, label, records } = item;
    const words = removedWordsOf(item)?.entries;
    if (words?.length === 1) return m.removedWord({ word: words[0]!.word, list: label });
    if (words) return m.removedWords({ count: words.length, list: label });
    const key = records[0]?.key ?? kind;
    if (COPIES.includes(kind)) return m.otherCopy({ what: this.ofRecord(key, label) });
    // An assignment goes with its results, and a class with its assignments.
    return this.ofRecord(
      records.find((record) => record.key.startsWith(`${kind}/`))?.key ?? key,
      label,
    );
  }
}
