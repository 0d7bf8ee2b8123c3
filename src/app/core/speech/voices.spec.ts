import { TestBed } from '@angular/core/testing';
import { PreferenceStore } from '../storage/preference-store';
import { fakeSpeech } from './spec-helpers/fake-speech';
import { SpeechUnlock } from './speech-unlock';
import { Voices } from './voices';

const ANNA = { name: 'Anna', lang: 'de-DE' };
const tap = () => document.body.click();

test('the tap that opens a game lets its word be spoken later', () => {
  const said = fakeSpeech([ANNA]);
  TestBed.inject(SpeechUnlock);
  tap();
  TestBed.inject(Voices).speak('HUND', 'de');
  expect(said).toEqual(['Anna: hund']);
});

test('a word that was dropped is spoken at the first tap, and only then', () => {
  const said = fakeSpeech([ANNA]);
  TestBed.inject(Voices).speak('Hund', 'de');
  expect(said).toEqual([]);
  tap();
  tap();
  expect(said).toEqual(['Anna: hund']);
});

test('an online voice is used only if allowed', () => {
  fakeSpeech([{ ...ANNA, localService: false }]);
  const voices = TestBed.inject(Voices);
  expect(voices.voiceFor('de')).toBeUndefined();
  TestBed.inject(PreferenceStore).change({ onlineVoices: true });
  expect(voices.voiceFor('de').name).toBe('Anna');
});

test('a voice that fails makes way for the next', () => {
  const said = fakeSpeech([{ name: 'broken', lang: 'de-DE', default: true }, ANNA]);
  const voices = TestBed.inject(Voices);
  tap();
  voices.speak('Hund', 'de');
  expect(said).toEqual(['Anna: hund']);
});
