import type { Page } from '@playwright/test';
import { builtInVariants } from 'guess-the-word/variants';
import { BUDGET_KB, kilobytesBeforeFirstGuess } from '../../e2e/support/download';
import { report } from '../report';

export async function measureDownload(newPage: () => Promise<Page>): Promise<void> {
  for (const { id } of builtInVariants) {
    const { code, words } = await kilobytesBeforeFirstGuess(await newPage(), id);
    report({
      what: `${id}, kB of gzipped script and style from the home page to the first guess`,
      value: code,
      atMost: BUDGET_KB,
      detail: `and ${words.toFixed(0)} kB of words`,
    });
  }
}
