// What a driver meets on the way in to a junction: turn arrows, the line to stop or give way at, and its sign.
import { CROSSWALK } from '../../network/roads/crosswalks';
import type { Junction, Turn } from '../../network/roads/types';
import { placement, vertexOf, type Mesh } from '../mesh';
import { addDecal, addPatch, type Station } from '../ribbon';
import { FINISH } from '../street-style';
import { incomingOffsets, inwardAt, type Arm } from './arms';
import { addGiveWaySign, addStopSign, addStopWord } from './signs';
import type { Paint } from './surface';

/** These are metres outward from the mouth. Vehicles stand a metre out. */
export const STOP_LINE = { front: 0.35, back: 0.85 };
export const ZEBRA = { pitch: 1.1, stripe: 0.6 };
const ARROWS_AT = 8.5;
const WORD_AT = 3.2;
/** The least road that leaves the far junction room for its own. */
export const ROOM_FOR_ARROWS = 16;
/** More than the drawn road strays above its curve. */
const LIFT_ON_SLOPES = 0.012;

/** Follows a lane, so that what is painted there bends with the road. */
function laneStation(arm: Arm, toRight: number, out: number): Station {
  const lift = Math.abs(arm.at(ARROWS_AT).y - arm.mouth.y) > 1e-4 ? LIFT_ON_SLOPES : 0;
  return ([left, , ahead]) => {
    const point = arm.at(out - ahead, toRight + left);
    return vertexOf({ ...point, y: point.y + lift });
  };
}

/** Where a post stands beside the incoming lanes, in metres to the right when looking outward. */
export function postOffset(arm: Arm, drivingSide: 'left' | 'right'): number {
  return (drivingSide === 'left' ? 1 : -1) * (arm.halfWidth + 0.6);
}

export function addApproach(mesh: Mesh, arm: Arm, junction: Junction, drivingSide: 'left' | 'right'): void {
  const { control, turns, arms } = junction;
  const [stops, givesWay] = [control === 'stop', control === 'priority' && !arm.isMajor];
  const half = arm.laneWidth / 2;
  const own = turns.filter(({ from }) => from === arm.id);
  const isRing = arm.isMajor && control === 'priority' && arm.outgoing.length === 0 && arm.incoming.length === 1;
  const hasChoice = arms.length > 2 && new Set(own.map(({ to }) => to)).size > (arm.sidewalk > 0 ? 0 : 1);

  if (stops || control === 'signal') addStopLine(mesh, arm);
  incomingOffsets(arm).forEach((toRight, lane) => {
    const station = (out: number) => laneStation(arm, toRight, out);
    if (givesWay) addTeeth(mesh, station(0), half);
    if (arm.room < ROOM_FOR_ARROWS) return;
    if (stops) addStopWord(mesh, FINISH.marking, station(WORD_AT), 2.5, 2.4);
    const sides = own.filter(({ fromLane }) => fromLane === lane).map(({ side }) => side);
    if (hasChoice && !isRing) addArrow(mesh, station(ARROWS_AT), new Set(sides));
  });

  if (arm.incoming.length === 0) return;
  const post = placement(arm.at(STOP_LINE.back, postOffset(arm, drivingSide)), { ...inwardAt(arm, 0), y: 0 });
  if (stops) addStopSign(mesh, post);
  if (givesWay) addGiveWaySign(mesh, post);
}

export function addStopLine(mesh: Mesh, arm: Arm): void {
  const half = arm.laneWidth / 2;
  for (const toRight of incomingOffsets(arm))
    addPatch(mesh, FINISH.marking, laneStation(arm, toRight, 0), [-half, half], [-STOP_LINE.back, -STOP_LINE.front]);
}

function addTeeth(mesh: Mesh, station: Station, half: number): void {
  const count = Math.round(half / 0.42);
  for (let tooth = 0; tooth < count; tooth++) {
    const middle = ((2 * tooth + 1) / count - 1) * half;
    addDecal(mesh, FINISH.marking, station, [middle - 0.32, 0], [middle + 0.32, 0], [middle, -1]);
  }
}

function addArrow(mesh: Mesh, station: Station, sides: Set<Turn['side']>): void {
  if (sides.size === 0) return;
  const shift = 0.35 * (Number(sides.has('right')) - Number(sides.has('left')));
  const paint = (...shape: [number, number][]) =>
    addDecal(mesh, FINISH.marking, station, ...shape.map(([left, ahead]): [number, number] => [left + shift, ahead]));
  const [fork, stem] = sides.has('straight') ? [-0.8, 0.9] : [0.1, 0.6];
  paint([-0.12, -2.1], [-0.12, stem], [0.12, stem], [0.12, -2.1]);
  if (sides.has('straight')) paint([-0.48, stem], [0, stem + 1.5], [0.48, stem]);
  for (const [side, sign] of [['left', 1] as const, ['right', -1] as const]) {
    if (!sides.has(side)) continue;
    paint([0, fork - 0.1], [0, fork + 0.5], [0.7 * sign, fork + 1], [0.7 * sign, fork + 0.4]);
    paint([0.65 * sign, fork - 0.1], [0.65 * sign, fork + 1.5], [1.25 * sign, fork + 0.85]);
  }
}

export function addCrosswalk(paint: Paint, arm: Arm): void {
  const [{ from, to }, { pitch, stripe }] = [CROSSWALK, ZEBRA];
  const stripes = Math.floor((2 * arm.halfWidth + stripe / 2) / pitch);
  for (let index = 0; index < stripes; index++) {
    const left = (index - (stripes - 1) / 2) * pitch - stripe / 2;
    paint(FINISH.marking, arm.at(from, left), arm.at(from, left + stripe), arm.at(to, left + stripe), arm.at(to, left));
  }
}
