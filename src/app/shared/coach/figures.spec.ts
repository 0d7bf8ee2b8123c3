import { TestBed } from '@angular/core/testing';
import { Wording } from '../../core/languages/wording';
import { Figures } from './figures';

const figures = () => TestBed.inject(Figures);

it.each([
  [0, '0%'],
  [0.0001, '1%'],
  [0.93598, '94%'],
  [0.9999, '99%'],
  [1, '100%'],
])('writes a chance of %d as %s', (chance, text) => expect(figures().percent(chance)).toBe(text));

it.each([
  [0.12, '+12'],
  [-0.5, '−50'],
  [-1e-17, '0'],
])('writes a change of %d as %s', (change, text) => expect(figures().points(change)).toBe(text));

it('follows the interface’s language', () => {
  expect(figures().count(12_000)).toBe('12,000');
  TestBed.inject(Wording).use('de', {});
  expect(figures().count(12_000)).toBe('12.000');
});
