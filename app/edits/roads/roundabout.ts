// A roundabout is a ring of one-way roads, laid like any other road. Then what it encloses is cleared.
import { groundDistance } from '../../maths/vectors';
import { roadIndex } from '../../picking/pick-road';
import { findById, roadsAt } from '../../scene/lookup';
import { isTrack } from '../../scene/trains';
import type { Point, Road, Scene } from '../../scene/types';
import type { Surface } from '../drape';
import { anchorAt, armsAt, type Anchor } from './anchors';
import { layRoad, spansThrough, type Draft, type Laid } from './lay';
import { halfWidthAt, halfWidthOf, lineOf, nodeAt } from './lines';
import { HEADROOM, meetingsAlong } from './meetings';
import { circlePlan } from './plans';
import { refusalOf } from './refusals';
import { deleteRoads, redirectSpawners } from './remove';
import type { Stop } from './spans';

const TYPE = 'roundabout';
export const RADIUS = { min: 12, usual: 20, max: 200 };
/** How far the ring may lean over to a junction that is already there. */
const MOST_LEAN = 1;
/** Kerb between two neighbouring arms of a converted junction. */
const BETWEEN_ARMS = 14;

export interface RingDraft extends Draft {
  centre: Anchor;
  radius: number;
}

export function draftRoundabout(scene: Scene, centre: Anchor, radius: number, surface: Surface): RingDraft {
  const turn = scene.settings.drivingSide === 'right' ? 360 : -360;
  const lap = circlePlan(centre.point, radius, 0, turn);
  const { elevation } = centre;
  const land = (distance: number): Point => {
    const point = { ...lap.at(distance).point, y: centre.point.y };
    return elevation === 0 ? surface(point) : point;
  };
  const met = meetingsAlong(scene, lap, (distance) => land(distance).y, halfWidthOf(scene, { type: TYPE }));
  const stops: Stop[] =
    met.length > 0 ? met : [0, lap.length / 2].map((distance) => ({ point: land(distance), elevation, distance }));
  // The last span runs on into a second lap.
  const laps = circlePlan(centre.point, radius, 0, 2 * turn);
  const spans = spansThrough(
    scene,
    laps,
    [...stops, { ...stops[0], distance: stops[0].distance + lap.length }],
    surface,
  );
  const refusal = met.some(({ point }) => Math.abs(groundDistance(point, centre.point) - radius) > MOST_LEAN)
    ? 'Too close to a junction'
    : enclosed(scene, centre.point, radius).some(({ locked }) => locked)
      ? 'A locked road is in the way'
      : enclosed(scene, centre.point, radius).some((road) => isTrack(scene, road))
        ? 'A railway is in the way'
        : refusalOf(scene, spans, TYPE);
  return { type: TYPE, spans, refusal, centre, radius };
}

/** The smallest ring that leaves room between a junction's arms and is clear of its neighbours. */
export function draftConversion(scene: Scene, nodeId: string, surface: Surface): RingDraft {
  const centre = anchorAt(nodeAt(scene, nodeId));
  const widest = halfWidthAt(scene, nodeId);
  const arms = armsAt(scene, centre);
  const isRoomy = (radius: number) =>
    arms.every((a) =>
      arms.every((b) => a === b || groundDistance(a.ahead(radius), b.ahead(radius)) >= 2 * widest + BETWEEN_ARMS),
    );
  const radii = Array.from({ length: 16 }, (_, step) => RADIUS.usual + 2 * step);
  const [roomy, tight] = [radii.filter(isRoomy), radii.filter((radius) => !isRoomy(radius)).reverse()];
  let first: RingDraft | undefined;
  for (const radius of [...roomy.slice(0, 4), ...tight, 16]) {
    const draft = draftRoundabout(scene, centre, radius, surface);
    if (!draft.refusal) return draft;
    first ??= draft;
  }
  return first!;
}

/** The roads whose middles are inside the ring, at about its height. */
function enclosed(scene: Scene, centre: Point, radius: number): Road[] {
  const roads = new Set(
    roadIndex(scene)
      .near([centre], radius)
      .map(({ road }) => road),
  );
  return [...roads].filter((road) => {
    const line = lineOf(scene, road);
    const ends = [0, line.length].map((distance) => line.at(distance).point);
    return (
      groundDistance(line.at(line.length / 2).point, centre) < radius &&
      ends.every((end) => groundDistance(end, centre) < radius + MOST_LEAN)
    );
  });
}

/** Traffic that began or ended inside the ring does so on it, and the ring takes a converted junction's name. */
export function layRoundabout(start: Scene, draft: RingDraft): Laid {
  const { centre, radius } = draft;
  const name = centre.hit ? undefined : findById(start.nodes, centre.nodeId ?? '')?.name;
  const { scene, roadIds, nodeIds } = layRoad(start, draft, { closed: true, name });
  const [ring, onRing] = [new Set(roadIds), new Set(nodeIds)];
  const isAtRingHeight = (id: string) =>
    onRing.has(id) || Math.abs((nodeAt(scene, id).elevation ?? 0) - centre.elevation) < HEADROOM;
  const inside = enclosed(scene, centre.point, radius).filter(
    ({ id, from, to }) => !ring.has(id) && [from, to].every(isAtRingHeight),
  );
  const cleared = inside
    .flatMap(({ from, to }) => [from, to])
    .filter((id) => roadsAt(scene, id).every((road) => inside.includes(road)));
  return {
    scene: deleteRoads(
      redirectSpawners(scene, new Set(cleared), nodeIds[0]),
      inside.map(({ id }) => id),
    ),
    roadIds,
    nodeIds,
  };
}
