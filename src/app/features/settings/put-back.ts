import { preferencesFormat, withChoices, type Discarded } from 'guess-the-word/records';
import { putWordsBack } from '../../core/lists/removed-words';
import { keyOf, type Records } from '../../core/storage/records';

/** What is left to do once the trash has restored an item's whole records. */
export async function putBack(records: Records, item: Discarded): Promise<void> {
  await putWordsBack(records, item);
  if (!item.records.some(({ key }) => key.startsWith(keyOf(preferencesFormat, '')))) return;
  // The later choice wins, in open tabs and in imports, so these must count as chosen now.
  for (const [name, restored] of await records.all(preferencesFormat)) {
    await records.put(preferencesFormat, name, withChoices(restored, restored, Date.now()));
  }
}
