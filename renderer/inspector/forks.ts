import { findById, type WaypointPlace } from '../../app/scene/lookup';
import type { ObjectRef, Path, Scene } from '../../app/scene/types';
import { formatShare } from '../ui/format';

/** What a path forks from or joins. */
export const hostRef = ({ nodes }: Scene, id: string): ObjectRef => ({
  kind: findById(nodes, id) ? 'nodes' : 'waypoints',
  id,
});

export const branchesFrom = ({ paths }: Scene, waypointId: string): Path[] =>
  paths.filter(({ fork }) => fork?.from === waypointId);

/** Whether the waypoint's own path goes on beyond it, so that staying is one of the choices. */
export const carriesOn = ({ path, index }: WaypointPlace): boolean =>
  path.closed || path.join !== undefined || index < path.waypoints.length - 1;

/** How much of the traffic at a fork takes a way with this weight. */
export function shareAt(scene: Scene, host: WaypointPlace, weight: number): string {
  const staying = carriesOn(host) ? (host.waypoint.stayWeight ?? 1) : 0;
  const total = branchesFrom(scene, host.waypoint.id).reduce((sum, { fork }) => sum + fork!.weight, staying);
  return formatShare(weight, total);
}
