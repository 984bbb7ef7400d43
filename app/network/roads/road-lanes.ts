// The lanes of roads and junctions. A road's lanes run on through plain joints, so a long road drawn as many segments
// is still one lane for each of its lanes.
import type { Point } from '../../scene/types';
import { cornersBetween, curveThrough } from '../curve';
import { easeKinks } from '../ease-kinks';
import type { Curve, Lane, Layout } from '../layout-types';
import { Memo, serialOf } from '../memo';
import { keyPart, type PathLanes } from '../path-lanes';
import { shapeRoads, type Shapes, type Site } from './shapes';
import { lineBeside, stripsOf, type RoadScene, type Strip, type StripEnd } from './strips';
import type { Turn } from './types';

/** How drivers with nowhere in particular to go share themselves between the ways on. */
const WANDERING = { straight: 2, left: 1, right: 1 };

/** One direction of a road: from the end that it starts at. */
type Way = StripEnd;

const laneCurves = new Memo<Curve>();

const offsetsOf = ({ strip, isStart }: Way) => (isStart ? strip.profile.forward : strip.profile.backward);
const startOf = ({ strip, isStart }: Way) => (isStart ? strip.from : strip.to)!;
const endOf = ({ strip, isStart }: Way) => (isStart ? strip.to : strip.from)!;
const slotOf = (nodeId: string, armId: string, lane: number) => `${lane} ${nodeId.length} ${nodeId} ${armId}`;

/** The paths' lanes, cut back where they meet a junction, and after them the roads' and the junctions'. */
export function withRoadLanes(
  scene: RoadScene,
  paths: PathLanes,
): Pick<Layout, 'lanes' | 'roads' | 'junctions' | 'startsAt'> {
  const strips = stripsOf(scene, paths);
  const shapes = shapeRoads(scene, strips);
  const lanes = paths.lanes.map((lane): Lane => ({ ...lane, next: [...lane.next], previous: [] }));
  const [arriving, leaving] = [new Map<string, number>(), new Map<string, number>()];
  const weightOfArm = new Map<string, number>();

  for (const strip of strips) {
    const { id, path, from, to } = strip;
    if (!path) continue;
    const { start, end } = shapes.spans.get(strip)!;
    const cut = () => curveThrough(cornersBetween(strip.curve, start, end));
    lanes[path.lane].curve = laneCurves.get(`${serialOf(strip.curve)} ${start} ${end}`, cut);
    if (from !== undefined) leaving.set(slotOf(from, id, 0), path.lane);
    if (to !== undefined) arriving.set(slotOf(to, id, 0), path.lane);
    weightOfArm.set(id, path.weight);
  }

  for (const row of rowsOf(strips, shapes)) {
    const [first, last] = [row[0], row.at(-1)!];
    const [fromNode, toNode] = [startOf(first), endOf(last)];
    const abreast = offsetsOf(first).map((_, place) => lanes.length + place);
    const roadIds = row.map(({ strip }) => strip.id);
    abreast.forEach((lane, place) => {
      lanes.push({
        key: `${keyPart(first.strip.id)}/${first.isStart ? 'forward' : 'backward'}/${place}/${keyPart(toNode)}`,
        road: { roadIds, fromNode, toNode, abreast, place },
        curve: curveOfRow(row, place, shapes),
        speedLimit: first.strip.speedLimit,
        next: shapes.sites.get(toNode)!.runsThrough ? [{ lane, weight: 1 }] : [],
        previous: [],
      });
      leaving.set(slotOf(fromNode, first.strip.id, place), lane);
      arriving.set(slotOf(toNode, last.strip.id, place), lane);
    });
  }

  for (const { junction, runsThrough } of shapes.sites.values()) {
    for (const turn of runsThrough ? [] : junction.turns) {
      const source = lanes[arriving.get(slotOf(junction.id, turn.from, turn.fromLane))!];
      const target = leaving.get(slotOf(junction.id, turn.to, turn.toLane))!;
      const alike = junction.turns.filter(
        ({ from, fromLane, to }) => from === turn.from && fromLane === turn.fromLane && to === turn.to,
      );
      source.next.push({
        lane: lanes.length,
        weight: (weightOfArm.get(turn.to) ?? WANDERING[turn.side]) / alike.length,
      });
      lanes.push({
        key: [junction.id, turn.from, `${turn.fromLane}`, turn.to, `${turn.toLane}`].map(keyPart).join('/'),
        turn,
        curve: turn.curve,
        speedLimit: lanes[target].speedLimit,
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
    const starts = arms.flatMap((arm) =>
      arm.outgoing.flatMap((_, place) => leaving.get(slotOf(id, arm.id, place)) ?? []),
    );
    if (starts.length > 0)
      startsAt.set(
        id,
        starts.map((lane) => ({ lane, weight: 1 })),
      );
  }
  return { lanes, roads: shapes.roads, junctions, startsAt };
}

/** Each row starts at a node where something happens or, on a ring road that has none, at its first road. */
function rowsOf(strips: Strip[], { sites }: Shapes): Way[][] {
  const ways = strips
    .flatMap((strip) => (strip.path ? [] : [true, false].map((isStart) => ({ strip, isStart }))))
    .filter((way) => offsetsOf(way).length > 0);
  const taken = [new Set<Strip>(), new Set<Strip>()];
  const isTaken = ({ strip, isStart }: Way) => taken[Number(isStart)].has(strip);
  const starts = ways.filter((way) => !sites.get(startOf(way))!.runsThrough);
  const rows: Way[][] = [];
  for (const start of [...starts, ...ways]) {
    const row: Way[] = [];
    for (let way: Way | undefined = start; way && !isTaken(way); way = wayOn(way, sites.get(endOf(way))!)) {
      taken[Number(way.isStart)].add(way.strip);
      row.push(way);
    }
    if (row.length > 0) rows.push(row);
  }
  return rows;
}

function wayOn({ strip }: Way, { ends, runsThrough }: Site): Way | undefined {
  return runsThrough ? ends.find((end) => end.strip !== strip) : undefined;
}

function curveOfRow(row: Way[], place: number, { sites, spans }: Shapes): Curve {
  const pieces = row.map((way) => {
    const { start, end } = spans.get(way.strip)!;
    const { junction, runsThrough } = sites.get(endOf(way))!;
    const isOwn = (turn: Turn) => turn.from === way.strip.id && turn.fromLane === place;
    const joint = runsThrough && junction.kerbs.length > 0 ? junction.turns.find(isOwn)?.curve : undefined;
    return {
      strip: way.strip,
      from: way.isStart ? start : end,
      to: way.isStart ? end : start,
      toRight: offsetsOf(way)[place],
      joint,
    };
  });
  const key = pieces.map(({ strip, from, to, toRight, joint }) => [
    serialOf(strip.curve),
    from,
    to,
    toRight,
    joint && serialOf(joint),
  ]);
  const corners = (): Point[] =>
    pieces.flatMap(({ strip, from, to, toRight, joint }) => [
      // At a flush joint the two ends can miss each other by a hair, which would read as a kink.
      ...lineBeside(strip, from, to, toRight).slice(0, strip === pieces.at(-1)!.strip || joint ? undefined : -1),
      ...(joint ? cornersBetween(joint, 0, joint.length) : []),
    ]);
  return laneCurves.get(key.join(';'), () => easeKinks(curveThrough(corners())));
}
