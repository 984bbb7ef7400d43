// The lanes of roads and junctions, and how they lead into one another. A row or a junction keeps its lanes until it or
// a neighbour is rebuilt or renumbered.
import { cornersBetween, curveThrough } from '../curve';
import type { Choice, Curve, Lane, Layout } from '../layout-types';
import { Memo, serialOf } from '../memo';
import type { PathLanes } from '../path-lanes';
import { trimmed } from '../pool';
import type { RoadGraph } from './graph';
import { rowArriving, rowLeaving, type EdgeEnd, type Place, type Row, type Site } from './graph-types';
import { accessLeaving } from './lane-access';
import { spanOf } from './shapes';
import { offsetsLeaving } from './strips';

const cutPaths = new Memo<Curve>();

/** The lane by the kerb; those beside it follow in order. */
const laneLeaving = (end: EdgeEnd) => rowLeaving(end)?.first ?? end.edge.pathLane;
const laneArriving = (end: EdgeEnd) => rowArriving(end)?.first ?? end.edge.pathLane;

/** The paths' lanes, cut back where they meet a junction, and after them the roads' and the junctions'. */
export function withRoadLanes(graph: RoadGraph, paths: PathLanes): Pick<Layout, 'lanes' | 'roads' | 'startsAt'> {
  const roads: Layout['roads'] = new Map();
  const rows: Row[] = [];
  for (const edge of graph.roads.inOrder()) {
    if (!edge.strip) continue;
    roads.set(edge.id, edge.shape!);
    for (const row of edge.rows) if (row?.firstEdge === edge) rows.push(row);
  }
  const places = graph.places.inOrder().filter(({ site }) => site);
  numberLanes(graph, rows, places, paths.lanes.length);

  const lanes = lanesOfPaths(graph, paths);
  const startsAt = new Map(paths.startsAt);
  for (const row of rows) for (const lane of (row.lanes ??= lanesOfRow(row))) lanes.push(lane);
  for (const { id, ends, site } of places) {
    if (!site!.lanes) fillSite(site!, ends, lanes);
    for (const lane of site!.lanes!) lanes.push(lane);
    if (site!.starts.length > 0) startsAt.set(id, site!.starts);
  }
  return { lanes, roads, startsAt };
}

function numberLanes({ pathEdges }: RoadGraph, rows: Row[], places: Place[], count: number): void {
  for (const { from, to } of pathEdges.values())
    for (const place of [from, to]) if (place) place.site!.lanes = undefined;
  for (const row of rows) {
    if (row.first !== count) row.lanes = row.from.site!.lanes = row.to.site!.lanes = undefined;
    row.first = count;
    count += row.keys.length;
  }
  for (const place of places) {
    const site = place.site!;
    if (site.first !== count && !place.runsThrough) {
      site.lanes = undefined;
      for (const { edge } of place.ends) for (const row of edge.rows) if (row) row.lanes = undefined;
    }
    site.first = count;
    count += site.links.length;
  }
}

function turnsOnFrom({ links, first }: Site, lane: number): Choice[] {
  const next: Choice[] = [];
  for (let at = 0; at < links.length; at++) {
    const { from, turn, weight } = links[at];
    if (laneArriving(from) + turn.fromLane === lane) next.push({ lane: first + at, weight });
  }
  return trimmed(next);
}

function turnsInto({ links, first }: Site, lane: number): number[] {
  const previous: number[] = [];
  for (let at = 0; at < links.length; at++) {
    if (laneLeaving(links[at].to) + links[at].turn.toLane === lane) previous.push(first + at);
  }
  return trimmed(previous);
}

function lanesOfPaths({ pathEdges }: RoadGraph, paths: PathLanes): Lane[] {
  const lanes = paths.lanes.map((lane): Lane => ({ ...lane, previous: [] }));
  lanes.forEach(({ next }, index) => next.forEach(({ lane }) => lanes[lane].previous.push(index)));
  for (const edge of pathEdges.values()) {
    const { from, to, pathLane } = edge;
    const [lane, { curve }, { start, end }] = [lanes[pathLane], edge.strip!, spanOf(edge)];
    lane.curve = cutPaths.get(`${serialOf(curve)} ${start} ${end}`, () =>
      curveThrough(cornersBetween(curve, start, end)),
    );
    if (from) lane.previous.push(...turnsInto(from.site!, pathLane));
    if (to) lane.next = [...lane.next, ...turnsOnFrom(to.site!, pathLane)];
  }
  cutPaths.finishCompile();
  return lanes;
}

function lanesOfRow({ pieces: [{ way }], from, to, roadIds, keys, curves, first }: Row): Lane[] {
  const abreast = keys.map((_, place) => first + place);
  const access = accessLeaving(way);
  return abreast.map((lane, place) => ({
    key: keys[place],
    road: { roadIds, fromNode: from.id, toNode: to.id, abreast, place },
    curve: curves[place],
    speedLimit: way.strip.speedLimit,
    access: access[place],
    isRail: way.strip.profile.isRail,
    next: to.runsThrough ? [{ lane, weight: 1 }] : turnsOnFrom(to.site!, lane),
    previous: to.runsThrough ? [lane] : turnsInto(from.site!, lane),
  }));
}

function fillSite(site: Site, ends: EdgeEnd[], lanes: Lane[]): void {
  site.starts = [];
  for (const end of ends) {
    if ((rowLeaving(end)?.firstEdge ?? end.edge) !== end.edge) continue;
    offsetsLeaving(end).forEach((_, place) => site.starts.push({ lane: laneLeaving(end) + place, weight: 1 }));
  }
  site.lanes = site.links.map(({ key, turn, from, to }) => {
    const lane = laneLeaving(to) + turn.toLane;
    const { speedLimit, access, isRail } = lanes[lane];
    const [next, previous] = [[{ lane, weight: 1 }], [laneArriving(from) + turn.fromLane]];
    const startsBlock = isRail && site.junction.hasBlockSignals;
    return { key, turn, curve: turn.curve, speedLimit, access, isRail, startsBlock, next, previous };
  });
}
