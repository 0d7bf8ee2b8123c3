import type { Choice } from '../fields/select-field';
import { languageName } from '../../core/lists/list-labels';
import { messages as m } from './messages';

export function encodingChoices(interfaceLanguage: string): Choice[] {
  const of = (language: string, code: string) =>
    m.encodingOfLanguage({ language: languageName(language, interfaceLanguage), code });
  const labels = {
    'utf-8': 'UTF-8',
    'utf-16': m.unicodeText,
    'utf-16be': 'UTF-16BE',
    'windows-1252': m.westernEncoding({ code: 'windows-1252' }),
    macintosh: m.westernEncoding({ code: 'Mac Roman' }),
    'windows-1250': m.centralEuropeanEncoding({ code: 'windows-1250' }),
    'iso-8859-2': m.centralEuropeanEncoding({ code: 'ISO 8859-2' }),
    'windows-1257': m.balticEncoding({ code: 'windows-1257' }),
    'windows-1251': m.cyrillicEncoding({ code: 'windows-1251' }),
    'koi8-u': m.cyrillicEncoding({ code: 'KOI8' }),
    'windows-1253': of('el', 'windows-1253'),
    'windows-1254': of('tr', 'windows-1254'),
    'windows-1255': of('he', 'windows-1255'),
    'windows-1256': of('ar', 'windows-1256'),
    'windows-1258': of('vi', 'windows-1258'),
    'windows-874': of('th', 'windows-874'),
    shift_jis: of('ja', 'Shift JIS'),
    'euc-kr': of('ko', 'EUC-KR'),
    gb18030: of('zh', 'GB 18030'),
    big5: of('zh', 'Big5'),
  };
  return Object.entries(labels).map(([value, label]) => ({ value, label }));
}
