// A map allows some turns that no bus could make, such as back round the nose of a narrow island. Only a junction's
// finished shape can tell, so those with sharp turns are laid out on trial.
import { groundDistance, minus } from '../../maths/vectors';
import { kinksOf, windingOf } from '../../network/ease-kinks';
import { junctionOf, trackThrough } from '../../network/layout';
import { firstPivot, wheelbaseOf } from '../../network/pivots';
import type { Turn } from '../../network/roads/types';
import { angleBetween } from '../../network/roads/wedges';
import { BUILT_IN_VEHICLES } from '../../scene/built-in-vehicles';
import type { RoadNode, Scene } from '../../scene/types';
import { farEnd, isJunction, pointOut, sectionAt, turnBetween, type End, type Hub } from '../graph/graph';
import { count, type Tally } from '../street-map';
import type { Arm } from './roads';

/** A junction with room makes any corner wide enough, unless it doubles back. */
const SHARP_DEGREES = { cramped: 112, roomy: 145 };
const TIGHTEST_CAR_RADIUS = 2.6;
const BUS_LENGTH = BUILT_IN_VEHICLES.bus.length;
/** A turn that winds further than this, both ways together, goes round in a loop. */
const LONGEST_WINDING = 290;
/** Only a shorter road has to share itself with the junction at its other end. */
const SHARED_LENGTH = 45;
const CURLING = 25;

/** Returns the ends that lost a turn. */
export function dropTightTurns(hubs: Set<Hub>, scene: Scene, arms: Map<End, Arm>, leftOut: Tally): Set<End> {
  const sharp = [...hubs]
    .flatMap(({ ends }) => ends.flatMap((from) => [...from.moves.keys()].map((to) => ({ from, to }))))
    .filter(({ from, to }) => isInDoubt(from, to, arms) || goesStraightBack(from, to, arms));
  if (sharp.length === 0) return new Set();
  const trial = around(scene, new Set(sharp.map(({ from }) => from)), arms);
  const tight = sharp.filter(({ from, to }) => {
    if (goesStraightBack(from, to, arms)) return true;
    const [entry, exit] = [arms.get(from)!, arms.get(to)!];
    const { turns } = junctionOf(trial, entry.node.id)!;
    const own = turns.filter((turn) => turn.from === entry.road.id && turn.to === exit.road.id);
    return own.length === 0 || own.some((turn) => isTooTight(turn, trial));
  });
  for (const { from, to } of tight) from.moves.delete(to);
  count(leftOut, 'U-turns and hairpin turns that are too tight for a bus', tight.length);
  return new Set(tight.map(({ from }) => from));
}

/** Round a small island, to the junction that it has just come from. */
function goesStraightBack(from: End, to: End, arms: Map<End, Arm>): boolean {
  const isShort = [from, to].every((end) => arms.get(end)!.length < SHARED_LENGTH && !sectionAt(end).isRoundabout);
  return isShort && from.link !== to.link && farEnd(from).hub === farEnd(to).hub;
}

function isInDoubt(from: End, to: End, arms: Map<End, Arm>): boolean {
  const isCramped = [from, to].some((end) => arms.get(end)!.length < SHARED_LENGTH);
  const degrees = Math.abs(turnBetween(from, to));
  if (degrees <= SHARP_DEGREES.cramped) return false;
  // An arm may go on curling back beyond where its direction is taken.
  const further = angleBetween(minus(from.hub, pointOut(from, CURLING)), minus(pointOut(to, CURLING), to.hub));
  return isCramped || Math.max(degrees, Math.abs(further)) > SHARP_DEGREES.roomy;
}

/** A copy of the part of a scene that decides the shapes of the turns from some arms. No other arm leads anywhere. */
function around(scene: Scene, entries: Set<End>, arms: Map<End, Arm>): Scene {
  const nodeIds = new Set([...entries].map((entry) => arms.get(entry)!.node.id));
  const roadsAt = (ids: Set<string>) => scene.roads.filter(({ from, to }) => ids.has(from) || ids.has(to));
  const endsOf = (roads: Scene['roads']) => new Set(roads.flatMap(({ from, to }) => [from, to]));
  const positions = new Map(scene.nodes.map((node) => [node.id, node.position]));
  const short = roadsAt(nodeIds).filter(
    ({ from, to }) => groundDistance(positions.get(from)!, positions.get(to)!) < SHARED_LENGTH,
  );
  const roads = roadsAt(new Set([...nodeIds, ...endsOf(short)]));
  const used = endsOf(roads);
  const kept = new Set(roads);
  const bansAt = new Map<string, RoadNode['bans']>();
  for (const [end, { node, road }] of arms) {
    if (entries.has(end) || !kept.has(road) || !isJunction(end.hub)) continue;
    const own = end.hub.ends.map((to) => ({ from: road.id, to: arms.get(to)!.road.id }));
    bansAt.set(node.id, [...(bansAt.get(node.id) ?? node.bans ?? []), ...own]);
  }
  const nodes = scene.nodes
    .filter(({ id }) => used.has(id))
    .map((node) => ({ ...node, bans: bansAt.get(node.id) ?? node.bans }));
  return { ...scene, roads: roads.map((road) => ({ ...road })), nodes, buildings: [] };
}

function isTooTight(turn: Turn, trial: Scene): boolean {
  if (windingOf(turn.curve) > LONGEST_WINDING) return true;
  const track = trackThrough(trial, turn, wheelbaseOf(BUS_LENGTH));
  return kinksOf(track, TIGHTEST_CAR_RADIUS).length > 0 || firstPivot(track, BUS_LENGTH) !== undefined;
}
