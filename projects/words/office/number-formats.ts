import { format, isDateFormat } from 'numfmt';
import { walkXml } from '../formats/xml';

/** Excel takes no longer one. */
const LONGEST_PATTERN = 255;
/** Excel holds about 250, and each takes long to parse. */
const MOST_PATTERNS = 1000;
const DAYS_FROM_1900_TO_1904 = 1462;

/**
 * The formats that a workbook names by number alone. Excel shows 14 and 22 in the order of each
 * viewer's country, which the file does not say, so those dates are given as in ISO 8601.
 */
const BUILT_IN: Record<string, string> = {
  1: '0',
  2: '0.00',
  3: '#,##0',
  4: '#,##0.00',
  9: '0%',
  10: '0.00%',
  11: '0.00E+00',
  12: '# ?/?',
  13: '# ??/??',
  14: 'yyyy-mm-dd',
  15: 'd-mmm-yy',
  16: 'd-mmm',
  17: 'mmm-yy',
  18: 'h:mm AM/PM',
  19: 'h:mm:ss AM/PM',
  20: 'h:mm',
  21: 'h:mm:ss',
  22: 'yyyy-mm-dd h:mm',
  37: '#,##0 ;(#,##0)',
  38: '#,##0 ;(#,##0)',
  39: '#,##0.00;(#,##0.00)',
  40: '#,##0.00;(#,##0.00)',
  45: 'mm:ss',
  46: '[h]:mm:ss',
  47: 'mm:ss.0',
  48: '##0.0E+0',
};

/** Gives a number as a cell of that style shows it. */
export function numberFormats(stylesXml: string | undefined, countsFrom1904: boolean) {
  const patterns = new Map(Object.entries(BUILT_IN));
  const styles: (string | undefined)[] = [];
  if (stylesXml) {
    walkXml(stylesXml, {
      open(name, attribute, parent) {
        if (name === 'xf' && parent === 'cellXfs') styles.push(attribute('numFmtId'));
        if (name !== 'numFmt' || parent !== 'numFmts') return;
        const pattern = attribute('formatCode') ?? '';
        const isUsable = pattern.length <= LONGEST_PATTERN && patterns.size < MOST_PATTERNS;
        if (isUsable) patterns.set(attribute('numFmtId') ?? '', pattern);
      },
    });
  }

  return (stored: string, style: number): string => {
    const value = Number(stored);
    if (stored === '' || !Number.isFinite(value)) return stored;
    const pattern = patterns.get(styles[style] ?? '');
    // Excel keeps 15 digits, so that 0.1 + 0.2 shows as 0.3.
    if (!pattern) return String(Number(value.toPrecision(15)));
    const shift = countsFrom1904 && value >= 1 && isDay(pattern) ? DAYS_FROM_1900_TO_1904 : 0;
    return format(pattern, value + shift, { throws: false, invalid: stored });
  };
}

const isDay = (pattern: string) => isDateFormat(pattern) && !/\[(h+|m+|s+)\]/i.test(pattern);
