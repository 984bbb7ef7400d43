// Roads and junctions take shape in three passes: each node says how much of each arm it wants, a road too short for
// both of its ends shares itself between them, and then each junction is built on what it got.
import type { RoadNode } from '../../scene/types';
import { Memo, serialOf } from '../memo';
import { buildJunction } from './junction';
import { accessMatches } from './lane-access';
import { clockwise, lanesMatch, wantedTrims, wedgesOf, type Wedge } from './wedges';
import { lanesOnArm, type RoadScene, type Strip, type StripEnd } from './strips';
import type { Junction, RoadShape } from './types';

/** Some road is always left between two junctions. */
const SHORTEST_ROAD = 0.4;
/** A shorter lane leaves a bus no room to change out of it. */
export const SHORTEST_LANE_CHANGE = 50;

export interface Site {
  junction: Junction;
  /** In the order of the junction's arms. */
  ends: StripEnd[];
  /** Whether lanes carry on through it unbroken. */
  runsThrough: boolean;
}

export interface Shapes {
  sites: Map<string, Site>;
  /** What is left of each strip between its junctions. */
  spans: Map<Strip, { start: number; end: number }>;
  roads: Map<string, RoadShape>;
}

const wishes = new Memo<{ order: number[]; wedges: Wedge[]; trims: number[] }>();
const junctions = new Memo<Junction>();
const roadShapes = new Memo<RoadShape>();

/** Nodes at which vehicles appear or leave, where lanes must therefore end. */
export const terminalsOf = ({ spawners }: RoadScene): Set<string> =>
  new Set(spawners.flatMap(({ on, to = [] }) => [on, ...to]));

export function shapeRoads(scene: RoadScene, strips: Strip[]): Shapes {
  const endsAt = new Map(scene.nodes.map(({ id }) => [id, [] as StripEnd[]]));
  for (const strip of strips) {
    if (strip.from !== undefined) endsAt.get(strip.from)!.push({ strip, isStart: true });
    if (strip.to !== undefined) endsAt.get(strip.to)!.push({ strip, isStart: false });
  }
  const terminals = terminalsOf(scene);
  const cuts = new Map(strips.map((strip) => [strip, { start: 0, end: 0 }]));
  const wished = scene.nodes
    .filter(({ id }) => endsAt.get(id)!.length > 0)
    .sort((a, b) => (a.id < b.id ? -1 : 1))
    .map((node) => {
      const unsorted = endsAt.get(node.id)!;
      const runsThrough = !terminals.has(node.id) && isPlainJoint(node, unsorted);
      const key = `${runsThrough} ${unsorted.map(spell).join(';')}`;
      const { order, wedges, trims } = wishes.get(key, () => wish(unsorted, runsThrough));
      const ends = order.map((index) => unsorted[index]);
      ends.forEach(({ strip, isStart }, arm) => (cuts.get(strip)![isStart ? 'start' : 'end'] = trims[arm]));
      return { node, ends, wedges, runsThrough, key };
    });

  const spans: Shapes['spans'] = new Map();
  for (const [strip, cut] of cuts) {
    const share = Math.min(1, Math.max(0, strip.curve.length - SHORTEST_ROAD) / (cut.start + cut.end || 1));
    cut.start *= share;
    cut.end *= share;
    spans.set(strip, { start: cut.start, end: strip.curve.length - cut.end });
  }

  const isShort = ({ strip, isStart }: StripEnd) => {
    const [{ start, end }, farNode] = [spans.get(strip)!, isStart ? strip.to : strip.from];
    const changes = lanesOnArm({ strip, isStart }).outgoing.length - 1;
    return end - start < changes * SHORTEST_LANE_CHANGE && farNode !== undefined && endsAt.get(farNode)!.length > 2;
  };
  const sites = wished.map(({ node, ends, wedges, runsThrough, key }): [string, Site] => {
    const trims = ends.map(({ strip, isStart }) => cuts.get(strip)![isStart ? 'start' : 'end']);
    const short = ends.map(isShort);
    const junction = junctions.get(`${serialOf(node)} ${trims} ${short} ${key}`, () =>
      buildJunction({ node, ends, wedges, trims, short }, scene.settings.drivingSide),
    );
    return [node.id, { junction, ends, runsThrough }];
  });
  const roads = strips.flatMap((strip): [string, RoadShape][] => {
    const [{ id, profile, bezier, curve }, { start, end }] = [strip, spans.get(strip)!];
    const key = `${serialOf(curve)} ${profile.key} ${start} ${end} ${id}`;
    return bezier ? [[id, roadShapes.get(key, () => ({ id, profile, bezier, curve, start, end }))]] : [];
  });
  for (const memo of [wishes, junctions, roadShapes]) memo.finishCompile();
  return { sites: new Map(sites), spans, roads: new Map(roads) };
}

function spell({ strip: { id, curve, profile, priority, speedLimit, laneAccess }, isStart }: StripEnd): string {
  return `${serialOf(curve)} ${isStart} ${profile.key} ${priority} ${speedLimit} ${JSON.stringify([id, laneAccess])}`;
}

function wish(unsorted: StripEnd[], runsThrough: boolean) {
  const ends = clockwise(unsorted);
  const wedges = wedgesOf(ends);
  return { order: ends.map((end) => unsorted.indexOf(end)), wedges, trims: wantedTrims(ends, wedges, runsThrough) };
}

function isPlainJoint({ control, signal, bans, connections }: RoadNode, ends: StripEnd[]): boolean {
  if (ends.length !== 2 || control !== 'auto' || signal || bans?.length || connections?.length) return false;
  const [a, b] = ends.map(({ strip }) => strip);
  return !a.path && !b.path && a.speedLimit === b.speedLimit && lanesMatch(ends) && accessMatches(ends);
}
