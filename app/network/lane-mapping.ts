import type { Lane } from './layout-types';

/** How far ahead a lane is looked for before it is left to the slower search by key. */
const LOOK_AHEAD = 256;

/** Each old lane's new index, by its key, or −1 if it is gone. Edits keep lanes in order, so most are found at once. */
export function laneMapping(before: Pick<Lane, 'key'>[], after: Pick<Lane, 'key'>[]): Int32Array {
  const mapping = new Int32Array(before.length).fill(-1);
  const unmatched = new Map<string, number>();
  let looksLeft = after.length;
  let next = 0;
  for (let lane = 0; lane < before.length; lane++) {
    const old = before[lane];
    const end = Math.min(after.length, next + (looksLeft > 0 ? LOOK_AHEAD : 1));
    let at = next;
    while (at < end && after[at] !== old && after[at].key !== old.key) at++;
    looksLeft -= at - next;
    if (at === end) continue;
    for (; next < at; next++) unmatched.set(after[next].key, next);
    mapping[lane] = next++;
  }
  for (; next < after.length; next++) unmatched.set(after[next].key, next);
  for (let lane = mapping.indexOf(-1); lane >= 0; lane = mapping.indexOf(-1, lane + 1)) {
    mapping[lane] = unmatched.get(before[lane].key) ?? -1;
  }
  return mapping;
}
