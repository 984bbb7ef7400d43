import { pointAt } from '../network/curve';
import { kerbSpotNear } from '../network/kerb-spots';
import type { Lane } from '../network/layout-types';
import { BARRIER_FROM_SPEED } from '../network/roads/junction';
import type { LaneNetwork } from '../network/types';
import { PLACE_REACH, roomIn } from '../scene/places';
import type { Point, Scene } from '../scene/types';
import { fixOf } from './fix';
import { quoted } from './lane-owner';
import type { Problem } from './problem';

/** Two points in cells that touch are within reach of one another. */
const CELL = PLACE_REACH / 3;
const AROUND = [-1, 0, 1].flatMap((row) => [-1, 0, 1].map((column) => row * 0x10000 + column));

const counted = (count: number): string => count.toLocaleString('en-US');
const cellOf = ({ x, z }: Point): number => Math.floor(z / CELL) * 0x10000 + Math.floor(x / CELL);
const hasKerb = ({ road, isRail, speedLimit }: Lane): boolean => !!road && !isRail && speedLimit < BARRIER_FROM_SPEED;

export function* homelessCitizens(scene: Scene): Generator<Problem> {
  const { citizens } = scene.settings.city;
  const room = citizens > 0 ? roomIn(scene, 'home') : 0;
  if (citizens <= room) return;
  const remedy = 'Build homes with the Place tool, or lower Citizens in the Town settings.';
  const fix = fixOf(scene, `Lower Citizens to ${counted(room)}`, [], {
    type: 'set-citizens',
    from: citizens,
    to: room,
  });
  const about = { severity: 'warning' as const, objects: [], fix };
  if (room === 0)
    yield { ...about, code: 'no-homes', message: `The citizens have no homes, so there are none. ${remedy}` };
  else {
    const message = `The homes hold only ${counted(room)} of the ${counted(citizens)} citizens. ${remedy}`;
    yield { ...about, code: 'too-few-homes', message };
  }
}

/** One problem for them all, as an imported map may have hundreds. */
export function* remotePlaces({ settings, buildings }: Scene, { lanes }: LaneNetwork): Generator<Problem> {
  if (settings.city.citizens === 0) return;
  // Most places are plainly beside a road, and are spared the search.
  const served = new Set<number>();
  for (const { curve } of lanes.filter(hasKerb))
    for (let distance = 0; distance < curve.length; distance += CELL) served.add(cellOf(pointAt(curve, distance)));
  const remote = buildings.filter(
    ({ use, position }) =>
      use &&
      !AROUND.some((step) => served.has(cellOf(position) + step)) &&
      !kerbSpotNear(lanes, position, PLACE_REACH, hasKerb),
  );
  if (remote.length === 0) return;
  const who =
    remote.length === 1 ? `${quoted(remote[0])} is` : `${quoted(remote[0])} and ${counted(remote.length - 1)} more are`;
  yield {
    severity: 'warning',
    code: 'place-far-from-road',
    message: `${who} over ${PLACE_REACH} m from any street, so no one can drive there.`,
    objects: remote.map(({ id }) => ({ kind: 'buildings', id })),
    position: remote[0].position,
  };
}
