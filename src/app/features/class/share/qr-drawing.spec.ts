import { encode } from 'uqr';
import { drawQr } from './qr-drawing';

test('the longest address is the longest that a QR code can hold', () => {
  const longest = 'a'.repeat(2953);
  expect(drawQr(longest)).toMatchObject({ size: 177 + 2 * 4, isDense: true });
  expect(drawQr(`${longest}a`)).toBeNull();
  expect(() => encode(`${longest}a`, { ecc: 'L' })).toThrow('too long');
});

test('the first dark module lies inside a quiet zone of four', () => {
  expect(drawQr('https://example.org/')).toMatchObject({
    path: expect.stringMatching(/^M4 4h/),
    isDense: false,
  });
});
