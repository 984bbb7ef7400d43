import { dot } from '../maths/vectors';
import { directionAt, pointAt } from '../network/curve';
import type { LaneNetwork } from '../network/types';
import type { Scene } from '../scene/types';
import { quotedName, ownerAt } from './lane-owner';
import { joiningFix } from './loose-ends';
import { firstTimeTest } from './once';
import { overlapsOf } from './overlaps';
import { warning, type Problem } from './problem';

/** Paths that cross at a shallow angle meet nose to nose for less than this. */
const HEAD_ON_METRES = 15;
/** Roads that meet at under about 25° would make a poor junction. */
const GLANCING_COSINE = 0.9;

export function* tooManyOverlaps(scene: Scene, { lanes, buriedLane }: LaneNetwork): Generator<Problem> {
  if (buriedLane === undefined) return;
  const position = pointAt(lanes[buriedLane].curve, 0);
  const owner = ownerAt(scene, lanes[buriedLane], position);
  const message = `${quotedName(scene, owner)} has about fifty or more lanes lying on it, so no traffic can run. Use forks and joins instead.`;
  yield { severity: 'error', code: 'too-many-overlaps', message, objects: [owner], position };
}

export function* headOnOverlaps(scene: Scene, network: LaneNetwork): Generator<Problem> {
  const isNew = firstTimeTest();
  for (const { conflict, lane, rivalLane } of overlapsOf(network)) {
    const { start, end, headOnLength } = conflict;
    if (headOnLength < HEAD_ON_METRES || !conflict.carsMeet) continue;
    const position = pointAt(lane.curve, (start + end) / 2);
    const [own, other] = [lane, rivalLane].map((each) => ownerAt(scene, each, position));
    const objects = own.id === other.id ? [own] : [own, other];
    if (!isNew(objects)) continue;
    const [a, b] = objects.map((owner) => quotedName(scene, owner));
    const what = b ? `${a} and ${b} overlap head-on` : `${a} runs back over itself`;
    const message = `${what} for ${Math.round(headOnLength)} m. Move the two directions at least 3 m apart.`;
    yield { severity: 'error', code: 'head-on-overlap', message, objects, position };
  }
}

/** Traffic takes turns there, as where paths cross, but it cannot turn and nothing is drawn to say so. */
export function* crossedRoads(scene: Scene, network: LaneNetwork): Generator<Problem> {
  const isNew = firstTimeTest();
  for (const { conflict, lane, rivalLane } of overlapsOf(network)) {
    if (!lane.road || !rivalLane.road || conflict.headOnLength > 0 || !conflict.carsMeet) continue;
    const [here, there] = [conflict, conflict.rival].map(({ start, end }) => (start + end) / 2);
    const position = pointAt(lane.curve, here);
    const objects = [lane, rivalLane].map((each) => ownerAt(scene, each, position));
    const [a, b] = objects.sort((first, second) => (first.id < second.id ? -1 : 1));
    if (a.id === b.id || !isNew(objects)) continue;
    const cosine = dot(directionAt(lane.curve, here), directionAt(rivalLane.curve, there));
    const fix =
      Math.abs(cosine) < GLANCING_COSINE ? joiningFix(scene, 'Add a Junction', a.id, b.id, position) : undefined;
    const message = `${quotedName(scene, a)} and ${quotedName(scene, b)} meet with no junction. Join them, or raise one by 4 m.`;
    yield warning('no-junction', message, objects, position, fix);
  }
}
