// A corridor is one way through two signals or more, measured in metres from a little before the first.
import type { SignalRef } from '../edits/signal-sites';
import { cornersBetween } from '../network/curve';
import { layoutScene } from '../network/layout';
import type { Lane, Layout } from '../network/layout-types';
import { stopLinesOn } from '../network/signal-index';
import { CAUTION, PATH_SPEED, ROAD_SPEED } from '../scene/complete';
import type { ObjectRef, Point, Scene } from '../scene/types';
import { carriedOn, lanesThrough } from './corridor-lanes';

/** Metres kept before the first stop line, where its queue stands, and after the last. */
const LEAD = { in: 80, out: 50 };
/** A way back that is longer by more than this goes by other streets. */
const LONGEST_WAY_BACK = { share: 1.2, metres: 40 };

export interface CorridorSignal {
  ref: SignalRef;
  /** The corridor's own movement, from arm to arm. */
  from: string;
  to: string;
  /** Of its stop line. */
  metres: number;
}

/** A lane of the corridor, and those that run beside it. */
export interface CorridorLeg {
  lanes: Lane[];
  /** Negative for a leg that begins before the corridor does. */
  start: number;
  length: number;
}

export interface Corridor {
  signals: CorridorSignal[];
  legs: CorridorLeg[];
  length: number;
  /** What the average driver does on its slowest stretch. */
  speed: number;
}

/** `picked` is one road or path, which is carried straight on, or signals in order, with the way between them found. */
export function findCorridor(scene: Scene, picked: readonly ObjectRef[]): Corridor | undefined {
  if (picked.length === 0) return undefined;
  const layout = layoutScene(scene);
  const ids = picked.map(({ id }) => id);
  if (picked.length > 1) return corridorThrough(layout, ids) ?? corridorThrough(layout, ids.toReversed());
  const isPicked = ({ pathId, road, isRail }: Lane) => !isRail && (pathId === ids[0] || road?.roadIds.includes(ids[0]));
  const first = layout.lanes.findIndex(isPicked);
  return first < 0 ? undefined : corridorAlong(layout, carriedOn(layout.lanes, [first]));
}

/** The same signals from the other end. There is none along a one-way street. */
export function oppositeCorridor(scene: Scene, corridor: Corridor): Corridor | undefined {
  const back = corridorThrough(layoutScene(scene), corridor.signals.map(({ ref }) => ref.id).reverse());
  const longest = corridor.length * LONGEST_WAY_BACK.share + LONGEST_WAY_BACK.metres;
  return back && back.length <= longest && back.signals.length === corridor.signals.length ? back : undefined;
}

/** Its centre line, leg by leg. */
export const corridorLines = ({ legs, length }: Corridor): Point[][] =>
  legs.map((leg) =>
    cornersBetween(leg.lanes[0].curve, Math.max(0, -leg.start), Math.min(leg.length, length - leg.start)),
  );

function corridorThrough(layout: Layout, ids: string[]): Corridor | undefined {
  const chain = lanesThrough(layout, ids);
  return chain && corridorAlong(layout, carriedOn(layout.lanes, chain, LEAD.in), ids);
}

/** With `ends`, it runs only from the first of those signals to the last. */
function corridorAlong(layout: Layout, chain: number[], ends?: string[]): Corridor | undefined {
  let total = 0;
  const legs = chain.map((lane) => {
    const { length } = layout.lanes[lane].curve;
    return { lanes: lanesBeside(layout, lane), start: (total += length) - length, length };
  });
  const met = chain.flatMap((_, at) => signalsOn(layout, chain, at, legs[at].start));
  const ids = met.map(({ ref }) => ref.id);
  const first = ends ? ids.indexOf(ends[0]) : 0;
  const last = ends ? ids.indexOf(ends.at(-1)!, first) : ids.length - 1;
  // A signal has one offset, so only its first passing counts.
  const signals = met.filter(({ ref }, at) => at <= last && ids.indexOf(ref.id, first) === at);
  if (first < 0 || signals.length < 2) return undefined;

  const start = Math.max(0, signals[0].metres - LEAD.in);
  const end = Math.min(total, signals.at(-1)!.metres + LEAD.out);
  const kept = legs.filter((leg) => leg.start + leg.length > start && leg.start < end);
  return {
    signals: signals.map((signal) => ({ ...signal, metres: signal.metres - start })),
    legs: kept.map((leg) => ({ ...leg, start: leg.start - start })),
    length: end - start,
    speed: Math.min(...kept.map(({ lanes }) => usualSpeedOn(lanes[0]))),
  };
}

function usualSpeedOn({ road, turn, speedLimit }: Lane): number {
  if (turn) return ROAD_SPEED.max;
  if (road) return speedLimit * (1 - CAUTION / 2);
  return Number.isFinite(speedLimit) ? speedLimit : (PATH_SPEED.min + PATH_SPEED.max) / 2;
}

/** The lane itself comes first. */
function lanesBeside({ lanes }: Layout, lane: number): Lane[] {
  const { road, turn, previous } = lanes[lane];
  const turns = turn
    ? previous
        .flatMap((before) => lanes[before].road?.abreast ?? before)
        .flatMap((before) => lanes[before].next.map((choice) => choice.lane))
        .filter((other) => lanes[other].turn?.to === turn.to)
    : [];
  return [...new Set([lane, ...(road?.abreast ?? turns)])].map((index) => lanes[index]);
}

function signalsOn(layout: Layout, chain: number[], at: number, start: number): CorridorSignal[] {
  const { turn } = layout.lanes[chain[at]];
  if (turn && layout.junctions.get(turn.nodeId)?.signal)
    return [{ ref: { kind: 'nodes', id: turn.nodeId }, from: turn.from, to: turn.to, metres: start }];
  return stopLinesOn(layout, chain[at]).flatMap(({ crossingId, arm, distance, ways }): CorridorSignal[] => {
    const way = ways.find(({ lanes }) => lanes.every((lane, step) => lane === (chain[at + step] ?? lane)));
    return way ? [{ ref: { kind: 'crossings', id: crossingId }, from: arm, to: way.to, metres: start + distance }] : [];
  });
}
