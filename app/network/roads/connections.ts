// Which lane leads to which. The straightest way on takes the middle lanes, turns toward the kerb take the kerb lane
// and turns across traffic the innermost, so no two turns from one arm cross.
import { between, clamp, dot, offset, rightOf } from '../../maths/vectors';
import type { RoadNode } from '../../scene/types';
import { aroundLimitedLanes } from './limited-lanes';
import { countTracks, tracksConnect } from './tracks';
import { angleBetween } from './wedges';
import type { JunctionArm } from './types';

const STRAIGHT_DEGREES = 40;
/** Between one-way roads, a sharper turn than this is taken to be the wrong way round a merge or a fork. */
const SHARPEST_ONE_WAY_TURN = 140;

type Facing = Pick<JunctionArm, 'outward'>;

export interface Connection {
  from: JunctionArm;
  fromLane: number;
  to: JunctionArm;
  toLane: number;
}

export const turnAngle = (from: Facing, to: Facing): number =>
  angleBetween({ x: 0 - from.outward.x, y: 0, z: 0 - from.outward.z }, to.outward);

/** `kerb` is 1 where traffic keeps right. Every lane of a `short` arm is fed, as there is no room to change lanes on it. */
export function connectionsOf(
  node: RoadNode,
  arms: JunctionArm[],
  kerb: number,
  short: Set<JunctionArm>,
  runsThrough: boolean,
): Connection[] {
  const isBanned = (from: JunctionArm, to: JunctionArm) =>
    node.bans?.some((ban) => ban.from === from.id && ban.to === to.id);
  const tracks = countTracks({ arms });
  // Tracks that run through were judged at the node; where they curve, their mouths may be further apart in angle.
  const isAlike = (from: JunctionArm, to: JunctionArm) =>
    from.isRail === to.isRail && (!from.isRail || runsThrough || tracksConnect(turnAngle(from, to), tracks));
  return arms.flatMap((from, index) => {
    // Going round from the arm on its kerb side keeps the order right even where roads curve.
    const others = arms.map((_, step) => arms.at((index - kerb * (step + 1)) % arms.length)!).slice(0, -1);
    const open = others.filter((to) => to.outgoing.length > 0 && !isBanned(from, to) && isAlike(from, to));
    const targets = open.filter(
      (to) => arms.length === 2 || (!isWrongWayRound(from, to) && !crossesBarrier(from, to, others)),
    );
    const generated = from.isRail
      ? trackToTrack(from, open)
      : aroundLimitedLanes(from, targets, (source, ways) =>
          generate(source, ways, kerb, ({ id }) => arms.length === 2 || [...short].some((arm) => arm.id === id)),
        );
    return from.incoming.flatMap((_, fromLane) => {
      const byHand = node.connections?.find((entry) => entry.from === from.id && entry.lane === fromLane);
      if (!byHand) return generated.filter((connection) => connection.fromLane === fromLane);
      return open.flatMap((to) =>
        to.outgoing.flatMap((_, toLane) =>
          byHand.to.some(({ arm, lane }) => arm === to.id && lane === toLane) ? [{ from, fromLane, to, toLane }] : [],
        ),
      );
    });
  });
}

/** Trains cannot change lanes, so each track leads to every way on, and every track of that is fed. */
const trackToTrack = (from: JunctionArm, targets: JunctionArm[]): Connection[] =>
  targets.flatMap((to) =>
    Array.from({ length: from.incoming.length && Math.max(from.incoming.length, to.outgoing.length) }, (_, lane) => ({
      from,
      fromLane: Math.min(lane, from.incoming.length - 1),
      to,
      toLane: Math.min(lane, to.outgoing.length - 1),
    })),
  );

/** Where a motorway runs through, a side road meets only the carriageway on its own side. `others` start at the kerb. */
function crossesBarrier(from: JunctionArm, to: JunctionArm, others: JunctionArm[]): boolean {
  const divided = others.filter(({ hasBarrier }) => hasBarrier);
  return divided.length + Number(from.hasBarrier) === 2 && others.indexOf(to) > others.indexOf(divided[0]);
}

function isWrongWayRound(from: JunctionArm, to: JunctionArm): boolean {
  return (
    from.outgoing.length === 0 && to.incoming.length === 0 && Math.abs(turnAngle(from, to)) > SHARPEST_ONE_WAY_TURN
  );
}

function generate(
  from: JunctionArm,
  targets: JunctionArm[],
  kerb: number,
  feedsAll: (to: JunctionArm) => boolean,
): Connection[] {
  if (from.incoming.length === 0 || targets.length === 0) return [];
  const ranges = shareLanes(from, targets);
  return targets.flatMap((to, target) => {
    const [first, last] = ranges[target];
    const [count, room] = [last - first + 1, to.outgoing.length];
    const shift = alignment(from, first, count, to, kerb);
    const pairs = Array.from({ length: count }, (_, lane) => [first + lane, clamp(lane + shift, 0, room - 1)]);
    for (let toLane = 0; toLane < room && feedsAll(to); toLane++) {
      if (!pairs.some((pair) => pair[1] === toLane)) pairs.push([first + clamp(toLane - shift, 0, count - 1), toLane]);
    }
    return pairs.map(([fromLane, toLane]) => ({ from, fromLane, to, toLane }));
  });
}

/** For each target, the first and last of the incoming lanes that lead to it. */
function shareLanes(from: JunctionArm, targets: JunctionArm[]): [number, number][] {
  const lanes = from.incoming.length;
  const ahead = targets.filter((to) => targets.length === 1 || Math.abs(turnAngle(from, to)) < STRAIGHT_DEGREES);
  const [main] = ahead.sort(
    (a, b) => b.outgoing.length - a.outgoing.length || Math.abs(turnAngle(from, a)) - Math.abs(turnAngle(from, b)),
  );
  if (!main) {
    const edge = (target: number) => (target * lanes) / targets.length;
    return targets.map((_, target) => [Math.floor(edge(target)), Math.ceil(edge(target + 1)) - 1]);
  }
  const place = targets.indexOf(main);
  const [hasKerbside, hasAcross] = [place > 0, place < targets.length - 1];
  const spare = Math.max(0, lanes - main.outgoing.length);
  const across = hasAcross ? (hasKerbside ? Math.ceil(spare / 2) : spare) : 0;
  const kerbside = hasKerbside ? spare - across : 0;
  return targets.map((_, target) => {
    if (target === place) return [kerbside, lanes - 1 - across];
    // Of several turns to one side, only the gentlest has more than one lane.
    if (target < place) return [0, target === place - 1 ? Math.max(0, kerbside - 1) : 0];
    return [target === place + 1 ? lanes - Math.max(1, across) : lanes - 1, lanes - 1];
  });
}

/** The lane of `to` that the first of a group of lanes takes: the nearest fit, and the inner of two equally near. */
function alignment(from: JunctionArm, first: number, count: number, to: JunctionArm, kerb: number): number {
  const spare = to.outgoing.length - count;
  const angle = turnAngle(from, to) * kerb;
  if (Math.abs(angle) >= STRAIGHT_DEGREES) return angle > 0 ? 0 : spare;
  const middle = between(from.incoming[first], from.incoming[first + count - 1], 0.5);
  const inward = -kerb * dot(offset(middle, to.outgoing[0], -1), rightOf(to.outward));
  // Where lanes end, it is the one by the kerb that goes.
  const nearest = Math.round(inward / to.laneWidth - (count - 1) / 2 + (spare < 0 ? -0.05 : 0.05));
  return clamp(nearest, Math.min(0, spare), Math.max(0, spare));
}
