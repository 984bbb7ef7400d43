// Trigonometry from + − × ÷ and sqrt alone. Math.sin and its kin differ in their last bits between runtimes, and a
// run must be the same in all of them.

export const DEGREES_PER_RADIAN = 180 / Math.PI;

/** Exact at multiples of 90°. */
export function sinDegrees(degrees: number): number {
  const turned = wrapDegrees(degrees);
  const folded = turned > 90 ? 180 - turned : turned < -90 ? -180 - turned : turned;
  if (Math.abs(folded) === 90) return Math.sign(folded);
  const x = folded / DEGREES_PER_RADIAN;
  let series = 1;
  for (let n = 22; n > 0; n -= 2) series = 1 - (series * x * x) / (n * (n + 1));
  return x * series;
}

export const cosDegrees = (degrees: number): number => sinDegrees(degrees + 90);

/** The same direction, above −180 and up to 180; or the like for angles that repeat every `period` degrees. */
export function wrapDegrees(degrees: number, period = 360): number {
  return degrees - period * Math.ceil((degrees - period / 2) / period);
}

/** As Math.atan2, in radians. */
export function arcTangent(y: number, x: number): number {
  if (y === 0) return x < 0 ? Math.PI : 0;
  if (Math.abs(y) > Math.abs(x)) return (Math.sign(y) * Math.PI) / 2 - arcTangentUpToOne(x / y);
  return arcTangentUpToOne(y / x) + (x < 0 ? Math.sign(y) * Math.PI : 0);
}

function arcTangentUpToOne(ratio: number): number {
  // Halving the angle twice brings it to where the series converges quickly.
  const half = ratio / (1 + Math.sqrt(1 + ratio * ratio));
  const quarter = half / (1 + Math.sqrt(1 + half * half));
  let series = 0;
  for (let n = 17; n > 0; n -= 2) series = 1 / n - series * quarter * quarter;
  return 4 * quarter * series;
}
