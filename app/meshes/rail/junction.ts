// Everything that is drawn for a node on a railway: a track along each turn, its signals and, at a level crossing, the
// road running over them between its barriers.
import { dot, groundDistance, minus, rightOf, scaled } from '../../maths/vectors';
import { arcControls, bezierCorners } from '../../network/curve';
import { sameAccess } from '../../network/roads/lane-access';
import { blockSignalKey, isLevelCrossing } from '../../network/roads/tracks';
import type { Junction } from '../../network/roads/types';
import type { Point, Settings } from '../../scene/types';
import { Mesh, placement, vertexOf } from '../mesh';
import { addStopLine } from '../roads/approach';
import { incomingOffsets, inwardAt, type Arm } from '../roads/arms';
import { addBorder, type JunctionLook } from '../roads/junction';
import { postsOf, thinned } from '../roads/polyline';
import { addSpeedSign } from '../roads/signs';
import { kerbsOf, surfaceOf } from '../roads/surface';
import { FINISH } from '../street-style';
import { addBarrierPost, addBlockSignal, addBufferStop, type BarrierSite, type Lineside } from './lineside';
import { addTrack, BALLAST } from './track';

type Side = Settings['drivingSide'];

/** Metres outward from the mouth. */
const SPEED_SIGN_AT = 4;
const SINKING = { most: 0.4, slope: 0.1 };

/** To the right when looking outward, for traffic that comes in. */
const kerbSign = (side: Side) => (side === 'left' ? 1 : -1);
const facingIn = (arm: Arm, out: number, toRight: number) =>
  placement(arm.at(out, toRight), { ...inwardAt(arm, 0), y: 0 });

export function railJunctionLook(junction: Junction, arms: Arm[], side: Side): JunctionLook {
  const mesh = new Mesh();
  const kerbs = kerbsOf(junction, arms);
  const surface = surfaceOf(junction.position, arms, kerbs);
  for (const corners of surface) mesh.floor(BALLAST, ...corners.map(vertexOf));
  // A bridge's parapets stand on these, but ballast has no kerb to draw.
  const rims = bordersAlong(new Mesh(), kerbs, arms);

  const [tracks, roads] = [arms.filter(({ isRail }) => isRail), arms.filter(({ isRail }) => !isRail)];
  for (const { from, to, curve } of junction.turns) {
    const [entry, exit] = [from, to].map((id) => tracks.find((arm) => arm.id === id));
    if (entry && exit)
      addTrack(mesh, curve, entry.laneWidth / 2 + entry.sections!.inward.shoulder, inwardAt(entry, 0), exit.outward);
  }
  if (tracks.length > 2) sinkBallast(mesh, tracks);
  if (roads.length > 0) addRoadway(mesh, junction, arms, roads);
  const lineside: Lineside = {
    signals: tracks.flatMap((arm) => addSignals(mesh, junction, arm, side)),
    barriers: isLevelCrossing(junction) ? roads.flatMap((arm) => addBarrier(mesh, junction, arm, side)) : [],
  };
  for (const arm of tracks) addSpeedSigns(mesh, junction, arm, side);
  if (tracks.length === 1) {
    for (const point of [...tracks[0].incoming, ...tracks[0].outgoing])
      addBufferStop(mesh, placement(point, inwardAt(tracks[0], 0)));
  }
  return { mesh, arms, surface, rims, heads: [], lineside };
}

/** Where one track of a switch climbs away, its ballast would bury the other. */
function sinkBallast({ corners, finishes }: Mesh, tracks: Arm[]): void {
  const lowest = Math.min(...tracks.map(({ mouth }) => mouth.y));
  for (let at = 0; at < corners.length; at += 3) {
    if (finishes[Math.floor(at / 9)] !== BALLAST) continue;
    const point = { x: corners[at], y: corners[at + 1], z: corners[at + 2] };
    const inside = Math.min(...tracks.map(({ mouth, halfWidth }) => groundDistance(point, mouth) - halfWidth));
    corners[at + 1] -= Math.max(0, Math.min(SINKING.most, SINKING.slope * inside, point.y - lowest));
  }
}

const bordersAlong = (mesh: Mesh, kerbs: Point[][], arms: Arm[]) =>
  kerbs.map((kerb, index) => {
    const [first, next] = [arms[index], arms[(index + 1) % arms.length]];
    return addBorder(mesh, postsOf(kerb, inwardAt(first, 0), next.outward), first, next);
  });

/** The roads join up as if the tracks were not there. */
function addRoadway(mesh: Mesh, junction: Junction, arms: Arm[], roads: Arm[]): void {
  const kerbAfter = (first: Arm, index: number): Point[] => {
    const next = roads[(index + 1) % roads.length];
    if (arms[(arms.indexOf(first) + 1) % arms.length] === next) return thinned(junction.kerbs[arms.indexOf(first)]);
    const [from, to] = [first.at(0, first.halfWidth), next.at(0, -next.halfWidth)];
    return thinned(bezierCorners(...arcControls(from, inwardAt(first, 0), to, next.outward)));
  };
  const kerbs = roads.length > 1 ? roads.map(kerbAfter) : kerbsOf(junction, roads);
  for (const corners of surfaceOf(junction.position, roads, kerbs))
    mesh.floor(FINISH.asphalt, ...corners.map(vertexOf));
  bordersAlong(mesh, kerbs, roads);
}

function addSignals(mesh: Mesh, { id, hasBlockSignals, turns }: Junction, arm: Arm, side: Side): Lineside['signals'] {
  return incomingOffsets(arm).flatMap((toRight, fromLane) => {
    if (!hasBlockSignals || !turns.some((turn) => turn.from === arm.id && turn.fromLane === fromLane)) return [];
    const post = facingIn(arm, 0, toRight + (kerbSign(side) * arm.laneWidth) / 2);
    return addBlockSignal(mesh, post, blockSignalKey({ nodeId: id, from: arm.id, fromLane }));
  });
}

/** Its boom bars the sidewalk and the lanes that come in, and leaves the way out open. */
function addBarrier(mesh: Mesh, { id }: Junction, arm: Arm, side: Side): BarrierSite[] {
  if (arm.incoming.length === 0) return [];
  addStopLine(mesh, arm);
  const sign = kerbSign(side);
  const post = sign * (arm.halfWidth + arm.sidewalk + 0.4);
  const length = Math.abs(post - incomingOffsets(arm).at(-1)!) + arm.laneWidth / 2;
  const across = scaled(rightOf(arm.outward), -sign);
  return [{ nodeId: id, across, length, ...addBarrierPost(mesh, facingIn(arm, 0.3, post)) }];
}

/** Where a track's limit on top speed begins. */
function addSpeedSigns(mesh: Mesh, { arms, turns }: Junction, arm: Arm, side: Side): void {
  arm.outgoingAccess.forEach((access, lane) => {
    const feeders = turns.filter(({ to, toLane }) => to === arm.id && toLane === lane);
    const carriesOn = feeders.every(({ from, fromLane }) =>
      sameAccess(arms.find(({ id }) => id === from)!.incomingAccess[fromLane], access),
    );
    if (!access?.topSpeed || (feeders.length > 0 && carriesOn)) return;
    const toRight = dot(minus(arm.outgoing[lane], arm.mouth), rightOf(arm.outward));
    const foot = arm.at(SPEED_SIGN_AT, toRight - kerbSign(side) * (arm.laneWidth / 2 + 0.4));
    addSpeedSign(mesh, placement(foot, { ...arm.outward, y: 0 }), access.topSpeed);
  });
}
