import type { Lane } from './layout-types';

/** Each old lane's new index, by its key, or −1 if it is gone. */
export function laneMapping(before: Pick<Lane, 'key'>[], after: Pick<Lane, 'key'>[]): Int32Array {
  const indexOf = new Map(after.map(({ key }, index) => [key, index]));
  return Int32Array.from(before, ({ key }) => indexOf.get(key) ?? -1);
}
