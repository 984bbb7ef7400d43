// Randomness with no state: a draw is a hash of whose it is and which of theirs it is. Changing one spawner therefore
// leaves every other car as it was, and a driver can look up a fork's outcome long before reaching it.

/** Draws from a driver's seed. Those from 0 up settle its forks. */
export const DRAW = { type: -2, haste: -3, lane: -4, place: -5, destination: -6, aversion: -7, reroute: -8 } as const;

export function hash(seed: number, value: number): number {
  let bits = Math.imul(seed ^ Math.imul(value + 1, 0x9e3779b1), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 15), 0xc2b2ae35);
  bits = Math.imul(bits ^ (bits >>> 13), 0x27d4eb2f);
  return bits ^ (bits >>> 16);
}

export function streamFor(seed: number, name: string): number {
  let stream = 0;
  for (const character of `${seed} ${name}`) stream = hash(stream, character.codePointAt(0)!);
  return stream;
}

/** From 0 up to but not including 1. */
export const uniform = (seed: number, value: number): number => (hash(seed, value) >>> 0) / 0x100000000;

/** Options that all weigh nothing are equally likely. */
export function pickWeighted<Option extends { weight: number }>(
  options: Option[],
  seed: number,
  value: number,
): Option {
  let total = 0;
  for (let index = 0; index < options.length; index++) total += options[index].weight;
  let left = uniform(seed, value) * (total || options.length);
  for (let index = 0; index < options.length - 1; index++) {
    left -= total ? options[index].weight : 1;
    if (left < 0) return options[index];
  }
  return options[options.length - 1];
}
