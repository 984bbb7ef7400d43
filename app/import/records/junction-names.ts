import type { Scene } from '../../scene/types';
import { named } from './roads';

/** A map names only its streets, so a junction is called after the first two that meet there. */
export function nameJunctions({ nodes, roads }: Scene): void {
  const streetsAt = new Map<string, (string | undefined)[]>(nodes.map(({ id }) => [id, []]));
  for (const { from, to, name } of roads) for (const id of [from, to]) streetsAt.get(id)!.push(name);
  for (const node of nodes) {
    const arms = streetsAt.get(node.id)!;
    const [first, second] = [...new Set(arms.filter(Boolean))].sort();
    if (arms.length > 2 && first) Object.assign(node, named(second ? `${first} / ${second}` : `${first} junction`));
  }
}
