// Randomness with no state: a draw is a hash of whose it is and which of theirs it is.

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
