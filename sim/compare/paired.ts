// Both scenes run on the same seeds, so most of the luck cancels in each seed's difference. Student's t on those
// differences then says whether what is left is more than luck.
import type { Difference } from '../protocol/compare';

/** The normal distribution's two-sided points, by confidence. */
const NORMAL_POINTS = { 90: 1.644854, 99: 2.575829 };

export const meanOf = (values: number[]): number => values.reduce((a, b) => a + b, 0) / values.length;

/** Fisher's series for Student's t, which is within 1% from four values on. */
function studentPoint(z: number, freedom: number): number {
  const square = z * z;
  const terms = [
    (square + 1) / 4,
    ((5 * square + 16) * square + 3) / 96,
    (((3 * square + 19) * square + 17) * square - 15) / 384,
    ((((79 * square + 776) * square + 1482) * square - 1920) * square - 945) / 92160,
  ];
  return z * (1 + terms.reduceRight((sum, term) => (sum + term) / freedom, 0));
}

/** Half the width of the confidence interval of their mean. */
export function marginOf(values: number[], confidence: keyof typeof NORMAL_POINTS): number {
  const mean = meanOf(values);
  const freedom = values.length - 1;
  const variance = values.reduce((sum, value) => sum + (value - mean) * (value - mean), 0) / freedom;
  return studentPoint(NORMAL_POINTS[confidence], freedom) * Math.sqrt(variance / values.length);
}

export interface Sense {
  isMoreBetter?: boolean;
  /** A change smaller than this is none. */
  least: number;
}

export function differenceOf(before: number[], after: number[], { isMoreBetter = false, least }: Sense): Difference {
  const changes = after.map((value, seed) => value - before[seed]);
  // Several figures are read after every edit, and at 95% one of them would often stand out by luck.
  const [change, margin] = [meanOf(changes), marginOf(changes, 99)];
  let verdict: Difference['verdict'] = change > 0 === isMoreBetter ? 'better' : 'worse';
  if (Math.abs(change) < Math.max(least, margin)) verdict = margin < least ? 'same' : 'noise';
  return { before: meanOf(before), after: meanOf(after), changes, margin, verdict };
}
