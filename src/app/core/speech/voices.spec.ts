import { bestVoice } from './voices';

const voices = [
  { name: 'online Spanish', lang: 'es-ES', localService: false },
  { name: 'English', lang: 'en-GB', localService: true, default: true },
  { name: 'European', lang: 'pt_PT', localService: true },
  { name: 'Brazilian', lang: 'pt_BR', localService: true },
  { name: 'Estonian', lang: 'est', localService: true },
].map((voice) => ({ default: false, ...voice }));

test.each([
  ['es', false, undefined],
  ['es', true, 'online Spanish'],
  ['pt-BR', false, 'Brazilian'],
  ['en', false, 'English'],
  ['uk', true, undefined],
])('the voice for %s, with online ones allowed: %s', (language, mayBeOnline, name) => {
  expect(bestVoice(voices, language, mayBeOnline)?.name).toBe(name);
});
