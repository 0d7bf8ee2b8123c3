import type { Choice } from '../../../shared/fields/select-field';
import { hostMessages as m } from './messages';

export const CLOCKS: Choice<number | null>[] = [
  { value: null, label: m.noClock },
  ...[15, 30, 45, 60, 90, 120, 300].map((count) => ({ value: count, label: m.seconds({ count }) })),
];
