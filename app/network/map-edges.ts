// Where traffic with no set origin or destination enters and leaves: at the map's edges if it has any, else at all
// its dead ends.
import { findById } from '../scene/lookup';
import type { Scene } from '../scene/types';

/** `nodeOf` gives nothing for the end of a path, which is always an edge. */
export function preferringEdges(scene: Scene, ends: number[], nodeOf: (end: number) => string | undefined): number[] {
  const edges = ends.filter((end) => {
    const nodeId = nodeOf(end);
    return nodeId === undefined || findById(scene.nodes, nodeId)!.isEdge;
  });
  return edges.length > 0 ? edges : ends;
}
