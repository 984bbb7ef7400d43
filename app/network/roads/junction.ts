import { enclosureOf, flattened } from '../../maths/polygons';
import { PATH_SPEED } from '../../scene/complete';
import type { Point, RoadNode, Settings, Signal } from '../../scene/types';
import { presetSignal, type SignalPreset } from '../../signals/presets';
import { mouthOf } from './beside';
import { connectionsOf, turnAngle } from './connections';
import { controlOf, majorArmsOf } from './control';
import { crosswalkArms } from './crosswalks';
import { kerbsOf } from './kerbs';
import { accessArriving, accessLeaving } from './lane-access';
import type { StripEnd } from './strips';
import { needsBlockSignals } from './tracks';
import { turnCurve } from './turn-curve';
import type { Junction, JunctionArm, Turn } from './types';
import type { Wedge } from './wedges';

/** A turn by less than this is straight on, unless the arm has a straighter one. */
const STRAIGHT_DEGREES = 50;

/** From about 80 km/h, a median is a barrier. */
export const BARRIER_FROM_SPEED = 22;

export interface JunctionSite {
  node: RoadNode;
  /** Clockwise, and the rest in the same order. */
  ends: StripEnd[];
  wedges: Wedge[];
  trims: number[];
  /** Whether each arm is too short for a change of lanes. */
  short: boolean[];
  runsThrough: boolean;
}

export function buildJunction(
  { node, ends, wedges, trims, short, runsThrough }: JunctionSite,
  side: Settings['drivingSide'],
): Junction {
  const arms = ends.map((end, index) => armOf(end, trims[index]));
  const major = majorArmsOf(node, arms);
  for (const arm of arms) arm.isMajor = major.has(arm.id);
  const connections = connectionsOf(
    node,
    arms,
    side === 'right' ? 1 : -1,
    new Set(arms.filter((_, index) => short[index])),
    runsThrough,
  );
  const kerbs = kerbsOf(ends, wedges, trims);
  const isOnAsphalt = enclosureOf(flattened(([] as Point[]).concat(...kerbs)));
  const endOf = (arm: JunctionArm) => ({ end: ends[arms.indexOf(arm)], trim: trims[arms.indexOf(arm)] });
  const straightestFrom = arms.map((from) => {
    const ways = arms.filter((arm) => arm !== from && arm.outgoing.length > 0);
    const degrees = ways.map((arm) => offBy(from, arm));
    return ways[degrees.indexOf(Math.min(...degrees))];
  });
  const turns = connections.map((connection): Turn => {
    const { from, fromLane, to, toLane } = connection;
    const angle = turnAngle(from, to);
    const straightest = straightestFrom[arms.indexOf(from)];
    const isStraight = arms.length === 2 || (to === straightest && offBy(from, to) < STRAIGHT_DEGREES);
    const lean = offBy(from, straightest) < STRAIGHT_DEGREES ? angle - turnAngle(from, straightest) : angle;
    const turnSide = isStraight ? 'straight' : lean > 0 ? 'right' : 'left';
    const curve = turnCurve(connection, endOf(from), endOf(to), kerbs, isOnAsphalt);
    return { nodeId: node.id, from: from.id, fromLane, to: to.id, toLane, side: turnSide, angle, curve };
  });
  const control = controlOf(node, arms);
  for (const arm of crosswalkArms(node, arms, trims, control)) arm.hasCrosswalk = true;
  const signal = control === 'signal' ? (node.signal ?? junctionSignal('two-phase', { arms, turns }, side)) : undefined;
  const hasBlockSignals = needsBlockSignals(node, arms);
  return { id: node.id, position: node.position, control, signal, hasBlockSignals, arms, kerbs, turns };
}

/** Degrees from straight on. The main road may bend, and still be the way straight on. */
const offBy = (from: JunctionArm, to: JunctionArm) =>
  Math.abs(turnAngle(from, to)) - (from.isMajor && to.isMajor ? 30 : 0);

export const isAcross = ({ side }: Turn, drivingSide: Settings['drivingSide']): boolean =>
  side !== 'straight' && side !== drivingSide;

export function junctionSignal(
  preset: SignalPreset,
  { arms, turns }: Pick<Junction, 'arms' | 'turns'>,
  side: Settings['drivingSide'],
): Signal {
  const approaches = arms
    .filter(({ incoming }) => incoming.length > 0)
    .map(({ id, outward, incoming, speedLimit }) => {
      const exits = new Map(turns.filter(({ from }) => from === id).map((turn) => [turn.to, isAcross(turn, side)]));
      const speed = Number.isFinite(speedLimit) ? speedLimit : PATH_SPEED.max;
      return {
        id,
        outward,
        lanes: incoming.length,
        speed,
        exits: [...exits].map(([to, isAcross]) => ({ to, isAcross })),
      };
    });
  return presetSignal(preset, approaches, Math.max(0, ...turns.map(({ curve }) => curve.length)));
}

function armOf(end: StripEnd, trim: number): JunctionArm {
  const { id, path, profile, priority, speedLimit } = end.strip;
  const { halfWidth, sidewalk, laneWidth } = profile;
  const { mouth, outward, incoming, outgoing } = mouthOf(end, trim);
  return {
    id,
    isPath: path !== undefined,
    isRail: profile.isRail,
    mouth,
    outward,
    incoming,
    outgoing,
    incomingAccess: accessArriving(end),
    outgoingAccess: accessLeaving(end),
    halfWidth,
    sidewalk,
    laneWidth,
    priority,
    speedLimit,
    hasBarrier: profile.median > 0 && speedLimit >= BARRIER_FROM_SPEED,
    isMajor: false,
    hasCrosswalk: false,
  };
}
