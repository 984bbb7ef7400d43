// A row is roads end to end with only plain joints between. Its lanes run on unbroken, so a long road drawn as many
// segments is still one lane for each of its lanes.
import { sameItems } from '../../scene/list-changes';
import { cornersBetween } from '../curve';
import { easeKinks } from '../ease-kinks';
import type { Curve } from '../layout-types';
import { keyPart } from '../path-lanes';
import { Polyline } from '../polyline';
import { addBeside } from './beside';
import {
  farPlace,
  otherEnd,
  placeAt,
  rowLeaving,
  type Edge,
  type EdgeEnd,
  type Place,
  type Row,
  type RowPiece,
} from './graph-types';
import { spanOf } from './shapes';
import { offsetsLeaving } from './strips';

/** Makes anew every row that arrives at, leaves or runs through one of these places. */
export function traceRows(places: Place[]): void {
  const traced = new Set<Row | undefined>();
  for (const { ends } of places) {
    for (const end of ends) {
      for (const way of end.strip.path ? [] : [end, otherEnd(end)]) {
        if (offsetsLeaving(way).length === 0) setRow(way, undefined);
        else if (!traced.has(rowLeaving(way))) traced.add(rowAlong(waysFrom(firstWay(way))));
      }
    }
  }
}

/** The lanes of the row that this way is part of, traced or not. Its places must have their shapes. */
export const curvesAlong = (way: EdgeEnd): Curve[] =>
  offsetsLeaving(way).length === 0 ? [] : shapeAlong(waysFrom(firstWay(way))).curves;

type RowShape = Pick<Row, 'pieces' | 'curves'>;

/** By the edge with which the row starts: forward, then backward. */
const shapes = new WeakMap<Edge, RowShape[]>();

function shapeAlong(ways: EdgeEnd[]): RowShape {
  const [{ edge, isStart }, pieces] = [ways[0], ways.map(pieceOf)];
  const known = shapes.get(edge) ?? shapes.set(edge, []).get(edge)!;
  const before = known.at(isStart ? 0 : 1);
  const isSame =
    before?.pieces.length === pieces.length && pieces.every((each, at) => samePiece(each, before.pieces[at]));
  const curves = isSame ? before.curves : offsetsLeaving(ways[0]).map((_, place) => curveOfRow(pieces, place));
  return (known[isStart ? 0 : 1] = { pieces, curves });
}

const setRow = ({ edge, isStart }: EdgeEnd, row: Row | undefined) => (edge.rows[isStart ? 0 : 1] = row);

/** A row starts at a node where something happens or, on a ring road that has none, at the road with the first id. */
function firstWay(way: EdgeEnd): EdgeEnd {
  const back = waysFrom(otherEnd(way));
  const isRing = farPlace(back.at(-1)!)!.runsThrough;
  return otherEnd(isRing ? back.reduce((a, b) => (a.edge.id < b.edge.id ? a : b)) : back.at(-1)!);
}

function waysFrom(first: EdgeEnd): EdgeEnd[] {
  const ways = [first];
  for (const way of ways) {
    const { runsThrough, ends } = farPlace(way)!;
    const onward = ends[ends[0].edge === way.edge ? 1 : 0];
    if (runsThrough && onward.edge !== first.edge) ways.push(onward);
  }
  return ways;
}

function rowAlong(ways: EdgeEnd[]): Row {
  const [first, to] = [ways[0], farPlace(ways.at(-1)!)!];
  const { pieces, curves } = shapeAlong(ways);
  const [road, node] = [keyPart(first.edge.id), keyPart(to.id)];
  const row: Row = {
    firstEdge: first.edge,
    pieces,
    from: placeAt(first)!,
    to,
    roadIds: ways.map(({ edge }) => edge.id),
    keys: curves.map((_, place) => [road, first.isStart ? 'forward' : 'backward', place, node].join('/')),
    curves,
    first: -1,
    lanes: undefined,
  };
  for (const way of ways) {
    setRow(way, row);
    // A ring road's lanes may now start at another of its joints.
    placeAt(way)!.site!.lanes = undefined;
  }
  return row;
}

function pieceOf(way: EdgeEnd): RowPiece {
  const { start, end } = spanOf(way.edge);
  const { site, runsThrough } = farPlace(way)!;
  const { turns, kerbs } = site!.junction;
  const jointOf = (_: number, place: number) =>
    turns.find(({ from, fromLane }) => from === way.edge.id && fromLane === place)!.curve;
  const joints = runsThrough && kerbs.length > 0 ? offsetsLeaving(way).map(jointOf) : [];
  return { way, from: way.isStart ? start : end, to: way.isStart ? end : start, joints };
}

const samePiece = (a: RowPiece, b: RowPiece) =>
  a.way.strip.curve === b.way.strip.curve &&
  a.from === b.from &&
  a.to === b.to &&
  sameItems(offsetsLeaving(a.way), offsetsLeaving(b.way)) &&
  sameItems(a.joints, b.joints);

const line = new Polyline();

function curveOfRow(pieces: RowPiece[], place: number): Curve {
  line.clear();
  for (const piece of pieces) {
    const { way, from, to, joints } = piece;
    const joint = joints.at(place);
    addBeside(line, way.strip, from, to, offsetsLeaving(way)[place]);
    if (joint) line.addCorners(cornersBetween(joint, 0, joint.length));
    // At a flush joint the two ends can miss each other by a hair, which would read as a kink.
    else if (piece !== pieces.at(-1)) line.dropLast();
  }
  return pieces.length === 1 && pieces[0].way.strip.isStraight ? line.straightCurve() : easeKinks(line.curve());
}
