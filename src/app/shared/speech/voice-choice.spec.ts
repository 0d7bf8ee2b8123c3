import { TestBed } from '@angular/core/testing';
import { fakeSpeech } from '../../core/speech/spec-helpers/fake-speech';
import { Voices } from '../../core/speech/voices';
import { VoiceChoice } from './voice-choice';

test('a chosen voice is heard at once, and speaks that language from then on', async () => {
  const said = fakeSpeech([
    { name: 'Daniel', lang: 'en-GB' },
    { name: 'Anna', lang: 'de-DE' },
    { name: 'Petra', lang: 'de-AT' },
  ]);
  const fixture = TestBed.createComponent(VoiceChoice);
  const choose = async (at, value) => {
    await fixture.whenStable();
    const select = fixture.nativeElement.querySelectorAll('select')[at];
    select.click();
    Object.assign(select, { value }).dispatchEvent(new Event('change'));
  };
  await choose(0, 'de');
  await choose(1, 'Petra');
  TestBed.inject(Voices).speak('Hund', 'de');
  TestBed.inject(Voices).speak('dog', 'en');
  expect(said).toEqual(['Petra: deutsch', 'Petra: hund', 'Daniel: dog']);
});
