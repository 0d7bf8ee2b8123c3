import type { Page } from '@playwright/test';
import { builtInVariants } from 'guess-the-word/variants';
import { kilobytesBeforeFirstGuess } from '../../e2e/support/download';
import { BUDGET_KB } from '../../scripts/build-app/budget';
import { report } from '../report';

export async function measureDownload(newPage: () => Promise<Page>): Promise<void> {
  for (const { id } of builtInVariants) {
    const { code, words } = await kilobytesBeforeFirstGuess(await newPage(), id);
    report({
      what: `${id}, kB of gzipped script and style before the first guess`,
      value: code,
      atMost: BUDGET_KB,
      detail: `and ${words.toFixed(0)} kB of words`,
    });
  }
}
