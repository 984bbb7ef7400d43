// The lanes of roads and junctions, and how they lead into one another.
import { cornersBetween, curveThrough } from '../curve';
import type { Curve, Lane, Layout } from '../layout-types';
import { Memo, serialOf } from '../memo';
import { keyPart, type PathLanes } from '../path-lanes';
import { accessLeaving } from './lane-access';
import { curveOfRow, endOf, offsetsOf, rowsOf, startOf } from './rows';
import { shapeRoads } from './shapes';
import { stripsOf, type RoadScene } from './strips';
import type { Turn } from './types';

/** How drivers with nowhere in particular to go share themselves between the ways on. */
const WANDERING = { straight: 2, left: 1, right: 1 };

const laneCurves = new Memo<Curve>();

/** By node and arm, the lane by the kerb; those beside it follow in order. */
class KerbLanes {
  private readonly byNode = new Map<string, Map<string, number>>();

  set(nodeId: string, armId: string, lane: number): void {
    this.byNode.set(nodeId, (this.byNode.get(nodeId) ?? new Map<string, number>()).set(armId, lane));
  }

  get(nodeId: string, armId: string): number | undefined {
    return this.byNode.get(nodeId)?.get(armId);
  }
}

const turnDetails = new WeakMap<Turn[], { key: string; alike: number }[]>();

/** Each turn's lane key, and how many turns lead from its lane to its arm. */
function detailsOf(turns: Turn[]): { key: string; alike: number }[] {
  if (!turnDetails.has(turns)) {
    const details = turns.map(({ nodeId, from, fromLane, to, toLane }) => ({
      key: [nodeId, from, `${fromLane}`, to, `${toLane}`].map(keyPart).join('/'),
      alike: turns.filter((other) => other.from === from && other.fromLane === fromLane && other.to === to).length,
    }));
    turnDetails.set(turns, details);
  }
  return turnDetails.get(turns)!;
}

/** The paths' lanes, cut back where they meet a junction, and after them the roads' and the junctions'. */
export function withRoadLanes(
  scene: RoadScene,
  paths: PathLanes,
): Pick<Layout, 'lanes' | 'roads' | 'junctions' | 'startsAt'> {
  const strips = stripsOf(scene, paths);
  const shapes = shapeRoads(scene, strips);
  const lanes = paths.lanes.map((lane): Lane => ({ ...lane, next: [...lane.next], previous: [] }));
  const [arriving, leaving] = [new KerbLanes(), new KerbLanes()];
  const weightOfArm = new Map<string, number>();

  for (const strip of strips) {
    const { id, path, from, to } = strip;
    if (!path) continue;
    const { start, end } = shapes.spans.get(strip)!;
    const cut = () => curveThrough(cornersBetween(strip.curve, start, end));
    lanes[path.lane].curve = laneCurves.get(`${serialOf(strip.curve)} ${start} ${end}`, cut);
    if (from !== undefined) leaving.set(from, id, path.lane);
    if (to !== undefined) arriving.set(to, id, path.lane);
    weightOfArm.set(id, path.weight);
  }

  for (const row of rowsOf(strips, shapes)) {
    const [first, last] = [row[0], row.at(-1)!];
    const [fromNode, toNode] = [startOf(first), endOf(last)];
    const abreast = offsetsOf(first).map((_, place) => lanes.length + place);
    const roadIds = row.map(({ strip }) => strip.id);
    const access = accessLeaving(first);
    abreast.forEach((lane, place) => {
      lanes.push({
        key: `${keyPart(first.strip.id)}/${first.isStart ? 'forward' : 'backward'}/${place}/${keyPart(toNode)}`,
        road: { roadIds, fromNode, toNode, abreast, place },
        curve: curveOfRow(row, place, shapes, laneCurves),
        speedLimit: first.strip.speedLimit,
        access: access[place],
        next: shapes.sites.get(toNode)!.runsThrough ? [{ lane, weight: 1 }] : [],
        previous: [],
      });
    });
    leaving.set(fromNode, first.strip.id, abreast[0]);
    arriving.set(toNode, last.strip.id, abreast[0]);
  }

  for (const { junction, runsThrough } of shapes.sites.values()) {
    if (runsThrough) continue;
    for (const [index, { key, alike }] of detailsOf(junction.turns).entries()) {
      const turn = junction.turns[index];
      const source = lanes[arriving.get(junction.id, turn.from)! + turn.fromLane];
      const target = leaving.get(junction.id, turn.to)! + turn.toLane;
      source.next.push({ lane: lanes.length, weight: (weightOfArm.get(turn.to) ?? WANDERING[turn.side]) / alike });
      lanes.push({
        key,
        turn,
        curve: turn.curve,
        speedLimit: lanes[target].speedLimit,
        access: lanes[target].access,
        next: [{ lane: target, weight: 1 }],
        previous: [],
      });
    }
  }
  laneCurves.finishCompile();
  lanes.forEach(({ next }, index) => next.forEach(({ lane }) => lanes[lane].previous.push(index)));
  const junctions = new Map([...shapes.sites].map(([id, { junction }]) => [id, junction]));
  const startsAt = new Map(paths.startsAt);
  for (const { id, arms } of junctions.values()) {
    const starts = arms.flatMap((arm) => {
      const first = leaving.get(id, arm.id);
      return first === undefined ? [] : arm.outgoing.map((_, place) => first + place);
    });
    if (starts.length > 0)
      startsAt.set(
        id,
        starts.map((lane) => ({ lane, weight: 1 })),
      );
  }
  return { lanes, roads: shapes.roads, junctions, startsAt };
}
