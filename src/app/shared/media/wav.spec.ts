import { SAMPLE_RATE, tidied } from './wav';

const silence = (seconds) =>
  Array.from({ length: seconds * SAMPLE_RATE }, (_, at) => 0.0005 * Math.sin(at));
const tone = (seconds, level) =>
  Array.from({ length: seconds * SAMPLE_RATE }, (_, at) => level * Math.sin(at / 9));
const peakOf = (samples) => samples.reduce((most, one) => Math.max(most, one), 0);

test('silence and a click at the end go, and a pause inside a sentence stays', () => {
  const spoken = [
    ...silence(2),
    ...tone(0.4, 0.2),
    ...silence(0.5),
    ...tone(0.4, 0.2),
    ...silence(1),
    ...tone(0.01, 0.9),
  ];
  expect(tidied(Float32Array.from(spoken)).length / SAMPLE_RATE).toBeCloseTo(1.55, 1);
});

test('a quiet and a loud voice come out alike, and nothing comes of silence', () => {
  const [quiet, loud] = [0.02, 0.9].map((level) =>
    peakOf(tidied(Float32Array.from(tone(0.5, level)))),
  );
  expect(quiet).toBeCloseTo(loud, 2);
  expect(tidied(Float32Array.from(silence(1)))).toHaveLength(0);
});
