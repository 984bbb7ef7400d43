// A map allows some turns that no bus could make, such as back round the nose of a narrow island. Only a junction's
// finished shape can tell, so those with sharp turns are laid out on trial.
import { groundDistance } from '../../maths/vectors';
import { kinksOf, windingOf } from '../../network/ease-kinks';
import { layoutScene } from '../../network/layout';
import type { Turn } from '../../network/roads/types';
import type { Scene } from '../../scene/types';
import { isJunction, turnBetween, type End, type Graph, type Hub } from '../graph/graph';
import { count } from '../street-map';
import type { Arm } from './roads';

const SHARP_DEGREES = 125;
/** In metres, for a sharp turn and for one that goes right back. */
const TIGHTEST_RADIUS = { sharp: 2.6, back: 3.6 };
const BACK_DEGREES = 150;
/** A turn that winds further than this, both ways together, goes round in a loop. */
const LONGEST_WINDING = 290;
/** Only a shorter road has to share itself with the junction at its other end. */
const SHARED_LENGTH = 45;

/** Returns the hubs that lost a turn. */
export function dropTightTurns(graph: Graph, scene: Scene, arms: Map<End, Arm>): Set<Hub> {
  const sharp = [...graph.hubs]
    .filter(isJunction)
    .flatMap(({ ends }) => ends.flatMap((from) => [...from.moves.keys()].map((to) => ({ from, to }))))
    .filter(({ from, to }) => Math.abs(turnBetween(from, to)) > SHARP_DEGREES);
  const { junctions } = layoutScene(around(scene, new Set(sharp.map(({ from }) => arms.get(from)!.node.id))));
  const tight = sharp.filter(({ from, to }) => {
    const [entry, exit] = [arms.get(from)!, arms.get(to)!];
    const turns = junctions.get(entry.node.id)?.turns ?? [];
    const own = turns.filter((turn) => turn.from === entry.road.id && turn.to === exit.road.id);
    return own.length === 0 || own.some(isTooTight);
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

function isTooTight({ curve, angle }: Turn): boolean {
  const radius = Math.abs(angle) > BACK_DEGREES ? TIGHTEST_RADIUS.back : TIGHTEST_RADIUS.sharp;
  return windingOf(curve) > LONGEST_WINDING || kinksOf(curve, radius).length > 0;
}
