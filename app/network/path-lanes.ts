// Cuts paths into lanes: a run from one junction to the next, and a link for each turn through a junction. A link that
// is the only way into or out of a run of its own path becomes part of that run.
import type { Path, Point, Scene } from '../scene/types';
import { arcCorners, Corners, isJunction, type Turn } from './corners';
import { cornersBetween, curveThrough } from './curve';
import { easeKinks } from './ease-kinks';
import type { Choice, Curve, Lane, Layout } from './layout-types';
import { legsOfPaths, type Leg } from './legs';
import { Memo } from './memo';

type Piece = { leg: Leg; start: number; end: number } | Turn;

interface Draft {
  key: string;
  path: Path;
  pieces: Piece[];
  next: { draft: Draft; weight: number }[];
}

export interface PathLanes extends Pick<Layout, 'lanes' | 'firstLaneOfPath' | 'startsAt' | 'footpaths'> {
  lastLaneOfPath: Map<string, number>;
}

/** An id as part of a lane's key. */
export const keyPart = (id: string): string => id.replace(/[\\/>]/g, '\\$&');

const laneCurves = new Memo<Curve>();

export function pathLanes(scene: Pick<Scene, 'paths' | 'nodes'>): PathLanes {
  const drawn = legsOfPaths(scene).filter((legs) => legs.length > 0);
  const corners = new Corners(drawn);
  const runs = drawn.flatMap((legs) => splitAtJunctions(legs).map((run) => ({ run, draft: draftRun(run, corners) })));
  const runFrom = new Map(runs.map(({ run, draft }) => [run[0], draft]));
  const allDrafts = runs.map(({ draft }) => draft);
  for (const { run, draft } of runs) {
    for (const turn of corners.after(run.at(-1)!)) {
      const target = runFrom.get(turn.to)!;
      if (!target.path.footpath !== !draft.path.footpath) continue;
      const link = isJunction(turn.from.to) ? draftLink(turn, corners, draft, target) : undefined;
      let next = target;
      if (link?.path === target.path && corners.before(turn.to).length === 1) target.pieces.unshift(...link.pieces);
      else if (link?.path === draft.path && corners.after(turn.from).length === 1) draft.pieces.push(...link.pieces);
      else if (link) allDrafts.push((next = link));
      draft.next.push({ draft: next, weight: turn.to.weight });
    }
  }

  allDrafts.sort((a, b) => (a.key < b.key ? -1 : a.key > b.key ? 1 : 0));
  const firsts = new Set(drawn.map(([first]) => runFrom.get(first)));
  const footpaths = allDrafts
    .filter(({ path }) => path.footpath)
    .map((draft) => ({ id: draft.path.id, curve: finishLane(draft, []).curve, isFirst: firsts.has(draft) }));
  const drafts = allDrafts.filter(({ path }) => !path.footpath);
  const paths = drawn.filter(([{ path }]) => !path.footpath);
  const indexOf = new Map(drafts.map((draft, index) => [draft, index]));
  const choices = (options: Draft['next']): Choice[] =>
    options
      .flatMap(({ draft, weight }) => (indexOf.has(draft) ? { lane: indexOf.get(draft)!, weight } : []))
      .sort((a, b) => a.lane - b.lane);
  const lanes = drafts.map((draft) => finishLane(draft, choices(draft.next)));
  laneCurves.finishCompile();

  const startLegs = ([first]: Leg[]) => (first.path.fork || first.from.incoming.length ? [first] : first.from.outgoing);
  return {
    lanes,
    footpaths,
    firstLaneOfPath: new Map(paths.map(([first]) => [first.path.id, indexOf.get(runFrom.get(first)!)!])),
    lastLaneOfPath: new Map(
      runs.flatMap(({ draft }) => (indexOf.has(draft) ? [[draft.path.id, indexOf.get(draft)!]] : [])),
    ),
    startsAt: new Map(
      paths.map((legs) => [
        legs[0].path.id,
        choices(startLegs(legs).map((leg) => ({ draft: runFrom.get(leg)!, weight: leg.weight }))),
      ]),
    ),
  };
}

export function splitAtJunctions(legs: Leg[]): Leg[][] {
  const runs: Leg[][] = [];
  for (const leg of legs) {
    if (runs.length === 0 || isJunction(leg.from)) runs.push([]);
    runs.at(-1)!.push(leg);
  }
  return runs;
}

export const keyOfRun = (legs: Leg[]): string =>
  [legs[0].path, legs[0].from.waypoint, legs.at(-1)!.to.waypoint].map(({ id }) => keyPart(id)).join('/');

function draftRun(legs: Leg[], corners: Corners): Draft {
  const pieces = legs.flatMap((leg): Piece[] => [
    { leg, start: corners.startCut(leg), end: leg.curve.length - corners.endCut(leg) },
    ...(isJunction(leg.to) ? [] : corners.after(leg)),
  ]);
  return { key: keyOfRun(legs), path: legs[0].path, pieces, next: [] };
}

function draftLink(turn: Turn, corners: Corners, source: Draft, target: Draft): Draft {
  const { from, to, cut, path } = turn;
  const pieces = [
    { leg: from, start: from.curve.length - corners.endCut(from), end: from.curve.length - cut },
    turn,
    { leg: to, start: cut, end: corners.startCut(to) },
  ];
  return { key: `${source.key}>${target.key}`, path, pieces, next: [{ draft: target, weight: 1 }] };
}

function finishLane({ key, path, pieces }: Draft, next: Choice[]): Lane {
  const curve = laneCurves.get(pieces.map(spell).join(';'), () => easeKinks(curveThrough(pieces.flatMap(cornersOf))));
  return {
    key,
    pathId: path.id,
    curve,
    speedLimit: path.speedLimit ?? Infinity,
    access: path.access,
    next,
    previous: [],
  };
}

function spell(piece: Piece): string {
  return 'leg' in piece
    ? `${piece.leg.shape}:${piece.start}:${piece.end}`
    : `${piece.from.shape}>${piece.to.shape}:${piece.cut}`;
}

function cornersOf(piece: Piece): Point[] {
  return 'leg' in piece ? cornersBetween(piece.leg.curve, piece.start, piece.end) : arcCorners(piece);
}
