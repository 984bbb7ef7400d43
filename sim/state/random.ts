// Draws are hashes, so changing one spawner leaves every other car as it was, and a driver can look up a fork's outcome
// long before reaching it.
import { uniform } from '../../app/maths/random';

/** Draws from a driver's seed. Those from 0 up settle its forks. */
export const DRAW = {
  type: -2,
  haste: -3,
  lane: -4,
  place: -5,
  destination: -6,
  aversion: -7,
  reroute: -8,
  driver: -9,
} as const;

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
