/** Spans are cut to this first, so that the work grows no faster than the track. */
const LONGEST_SPAN = 512;

/**
 * Which of evenly spaced samples, of `size` numbers each, to keep so that straight lines between them pass within
 * `tolerance` of all the others, each at its own time. This is Douglas and Peucker's method.
 */
export function thin(values: ArrayLike<number>, size: number, tolerance: number): number[] {
  const last = values.length / size - 1;
  const kept = [0];
  function divide(from: number, to: number): void {
    let [worst, worstError] = [-1, tolerance * tolerance];
    for (let sample = from + 1; sample < to; sample++) {
      const share = (sample - from) / (to - from);
      let error = 0;
      for (let at = 0; at < size; at++) {
        const start = values[from * size + at];
        const off = start + share * (values[to * size + at] - start) - values[sample * size + at];
        error += off * off;
      }
      if (error > worstError) [worst, worstError] = [sample, error];
    }
    if (worst < 0) return void kept.push(to);
    divide(from, worst);
    divide(worst, to);
  }
  for (let from = 0; from < last; from += LONGEST_SPAN) divide(from, Math.min(last, from + LONGEST_SPAN));
  return kept;
}
