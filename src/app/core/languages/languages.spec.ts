import { chooseLanguage } from './languages';

test.each([
  [['es-MX', 'en'], 'es'],
  [['en-GB', 'es'], 'en'],
  [['ja', 'es-419', 'en'], 'es'],
  [['pt-br'], 'pt-BR'],
  [['pt-PT'], 'pt'],
  [['zh'], 'zh-Hans'],
  [['ja'], 'en'],
  [[], 'en'],
])('%j gets %s', (wanted, chosen) => {
  expect(chooseLanguage(wanted, ['en', 'es', 'pt-BR', 'pt', 'zh-Hans'])).toBe(chosen);
});
