// The stretches of road and path beside which cars may park.
import { junctionOf, layoutScene, shapeOf } from '../network/layout';
import type { Curve } from '../network/layout-types';
import type { Parking, Road, Scene } from '../scene/types';
import { PATH_KERB } from './strip';

/** Left free before a junction's mouth and at a path's ends. */
const END_CLEARANCE = 6;

export interface Kerbs extends Parking {
  kind: 'roads' | 'paths';
  id: string;
  /** Seeds its cars. A path has kerbs for each of its lanes. */
  key: string;
  curve: Curve;
  start: number;
  end: number;
  /** From the curve to either kerb. */
  halfWidth: number;
  /** Whether the nearest traffic runs against the curve, on the left and on the right. */
  isAgainst: [boolean, boolean];
}

export function kerbsOfRoad(scene: Scene, { id, from, to, parking }: Road): Kerbs | undefined {
  const shape = parking && shapeOf(scene, id);
  if (!parking || !shape || shape.profile.isRail) return undefined;
  const clearance = (nodeId: string) => {
    const { arms, kerbs } = junctionOf(scene, nodeId)!;
    const isFlush = arms.length === 2 && kerbs.length === 0 && !arms.some(({ hasCrosswalk }) => hasCrosswalk);
    return isFlush ? 0 : END_CLEARANCE;
  };
  const { forward, backward, halfWidth } = shape.profile;
  const isAgainst = (side: number) =>
    forward.length === 0 || (backward.length > 0 && side * backward[0] > side * forward[0]);
  return {
    ...parking,
    kind: 'roads',
    id,
    key: id,
    curve: shape.curve,
    start: shape.start + clearance(from),
    end: shape.end - clearance(to),
    halfWidth,
    isAgainst: [isAgainst(-1), isAgainst(1)],
  };
}

export function kerbsOfPaths(scene: Scene): Kerbs[] {
  const { paths } = scene;
  if (!paths.some(({ parking }) => parking)) return [];
  const parkings = new Map(paths.map(({ id, parking }) => [id, parking]));
  return layoutScene(scene).lanes.flatMap(({ key, pathId: id, turn, curve }) => {
    const parking = id === undefined || turn ? undefined : parkings.get(id);
    if (id === undefined || !parking) return [];
    const [start, end] = [END_CLEARANCE, curve.length - END_CLEARANCE];
    return { ...parking, kind: 'paths', id, key, curve, start, end, halfWidth: PATH_KERB, isAgainst: [false, false] };
  });
}
