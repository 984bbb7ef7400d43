// A map allows some turns that no bus could make, such as back round the nose of a narrow island. Only a junction's
// finished shape can tell, so those with sharp turns are laid out on trial.
import { DEGREES_PER_RADIAN } from '../../maths/angles';
import { between, groundDistance, minus } from '../../maths/vectors';
import { OVERHANG_SHARE } from '../../network/bodies';
import { cornersBetween, curveThrough, pointAt } from '../../network/curve';
import { kinksOf, windingOf } from '../../network/ease-kinks';
import { layoutScene } from '../../network/layout';
import type { Lane } from '../../network/layout-types';
import { angleBetween } from '../../network/roads/wedges';
import { BUILT_IN_VEHICLES } from '../../scene/built-in-vehicles';
import type { Scene } from '../../scene/types';
import { turnBetween, type End, type Graph, type Hub } from '../graph/graph';
import { count } from '../street-map';
import type { Arm } from './roads';

/** The arms of a joined junction curve, which may add to a turn. */
const SHARP_DEGREES = { plain: 125, joined: 100 };
/** In metres: of a car's track, and of the track of a bus's middle. */
const TIGHTEST_RADIUS = { car: 2.6, bus: 2.3 };
const WHEELBASE = BUILT_IN_VEHICLES.bus.length * (1 - 2 * OVERHANG_SHARE);
/** A turn that winds further than this, both ways together, goes round in a loop. */
const LONGEST_WINDING = 290;
/** Only a shorter road has to share itself with the junction at its other end. */
const SHARED_LENGTH = 45;

/** Returns the hubs that lost a turn. */
export function dropTightTurns(graph: Graph, scene: Scene, arms: Map<End, Arm>): Set<Hub> {
  const sharp = [...graph.hubs]
    .flatMap(({ ends }) => ends.flatMap((from) => [...from.moves.keys()].map((to) => ({ from, to }))))
    .filter(({ from, to }) => Math.abs(turnBetween(from, to)) > SHARP_DEGREES[from.bentFor ? 'joined' : 'plain']);
  const { lanes } = layoutScene(around(scene, new Set(sharp.map(({ from }) => arms.get(from)!.node.id))));
  const turnsAt = new Map<string, Lane[]>();
  for (const lane of lanes)
    if (lane.turn) turnsAt.set(lane.turn.nodeId, [...(turnsAt.get(lane.turn.nodeId) ?? []), lane]);
  const tight = sharp.filter(({ from, to }) => {
    const [entry, exit] = [arms.get(from)!, arms.get(to)!];
    const own = turnsAt
      .get(entry.node.id)
      ?.filter(({ turn }) => turn!.from === entry.road.id && turn!.to === exit.road.id);
    return !own?.length || own.some((lane) => isTooTight(lane, lanes));
  });
  for (const { from, to } of tight) from.moves.delete(to);
  count(graph.leftOut, 'U-turns and hairpin turns that are too tight for a bus', tight.length);
  return new Set(tight.map(({ from }) => from.hub));
}

/** A copy of the part of a scene that decides the shapes of some of its junctions. */
function around(scene: Scene, nodeIds: Set<string>): Scene {
  const roadsAt = (ids: Set<string>) => scene.roads.filter(({ from, to }) => ids.has(from) || ids.has(to));
  const endsOf = (roads: Scene['roads']) => new Set(roads.flatMap(({ from, to }) => [from, to]));
  const positions = new Map(scene.nodes.map((node) => [node.id, node.position]));
  const short = roadsAt(nodeIds).filter(
    ({ from, to }) => groundDistance(positions.get(from)!, positions.get(to)!) < SHARED_LENGTH,
  );
  const roads = roadsAt(new Set([...nodeIds, ...endsOf(short)]));
  const used = endsOf(roads);
  const nodes = scene.nodes.filter(({ id }) => used.has(id)).map((node) => ({ ...node }));
  return { ...scene, roads, nodes, buildings: [] };
}

function isTooTight(lane: Lane, lanes: Lane[]): boolean {
  const { curve, previous, next } = lane;
  if (windingOf(curve) > LONGEST_WINDING || kinksOf(curve, TIGHTEST_RADIUS.car).length > 0) return true;
  const [before, after] = [lanes[previous[0]].curve, lanes[next[0].lane].curve];
  const track = curveThrough([
    ...cornersBetween(before, Math.max(0, before.length - WHEELBASE), before.length),
    ...cornersBetween(curve, 0, curve.length),
    ...cornersBetween(after, 0, Math.min(after.length, WHEELBASE)),
  ]);
  const poseAt = (distance: number) => {
    const [front, rear] = [pointAt(track, distance), pointAt(track, distance - WHEELBASE)];
    return { middle: between(front, rear, 0.5), facing: minus(front, rear) };
  };
  for (let distance = WHEELBASE; distance < track.length; distance++) {
    const [was, now] = [poseAt(distance), poseAt(distance + 1)];
    const radians = Math.abs(angleBetween(was.facing, now.facing)) / DEGREES_PER_RADIAN;
    if (groundDistance(was.middle, now.middle) < radians * TIGHTEST_RADIUS.bus) return true;
  }
  return false;
}
