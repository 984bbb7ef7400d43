// What a line comes to on the lanes. It has a run for each way that it goes, and each run calls at whichever side of
// each stop makes the whole of it quickest. Where a leg has no route the run is cut, and the pieces work by themselves.
import { dot } from '../maths/vectors';
import type { Lane } from '../network/layout-types';
import { findById } from '../scene/lookup';
import { bodyLengthOf, isTrain } from '../scene/trains';
import type { Line, Scene, VehicleType } from '../scene/types';
import { berthsAt, type Berth } from './berths';
import { wayIn, wayOut, type EndLeg } from './ends';
import { arrivalsAt, arrivalsThrough, legTo, SLACK, type Arrival, type LineLeg } from './legs';

const PASSENGERS_PER_METRE = 5;

export interface Call {
  stopId: string;
  berth: Berth;
  /** With any others that would do as well, as a station's other tracks do. */
  berths: Berth[];
}

export interface Run {
  isReturn: boolean;
  /** Its last leg leads back to its first call. */
  isLoop: boolean;
  calls: Call[];
  /** One from each call that has a next. */
  legs: LineLeg[];
  /** On a through line, to its first call and from its last, where there is an edge to come from or go to. */
  entry?: EndLeg;
  exit?: EndLeg;
}

export interface LinePlan {
  runs: Run[];
  /** Stops with no lane near that its vehicles may use, which it leaves out, and legs with no route. */
  unserved: string[];
  gaps: { from: string; to: string; isReturn: boolean }[];
}

interface Choice {
  stopId: string;
  berths: Berth[];
}

export const vehicleOf = (scene: Scene, { vehicle }: Line): VehicleType => findById(scene.vehicleTypes, vehicle)!;

export const capacityOfLine = (scene: Scene, line: Line): number =>
  line.capacity ?? Math.round(PASSENGERS_PER_METRE * bodyLengthOf(vehicleOf(scene, line)));

const plans = new WeakMap<Lane[], Map<string, { key: string; plan: LinePlan }>>();

/** Gives the same object until the lanes, the line's stops or its vehicles change. */
export function planLine(scene: Scene, lanes: Lane[], line: Line): LinePlan {
  const type = vehicleOf(scene, line);
  const stops = line.stops.map((id) => ({ id, position: findById(scene.stops, id)!.position }));
  const key = JSON.stringify([line.runs, line.through, type, stops]);
  const known = plans.get(lanes) ?? plans.set(lanes, new Map()).get(lanes)!;
  if (known.get(line.id)?.key === key) return known.get(line.id)!.plan;

  const all = stops.map(({ id, position }) => ({ stopId: id, berths: berthsAt(scene, lanes, position, type) }));
  const served = all
    .filter(({ berths }) => berths.length > 0)
    .filter(({ stopId }, at, rest) => stopId !== rest[at - 1]?.stopId);
  const plan: LinePlan = {
    runs: [],
    unserved: all.filter(({ berths }) => berths.length === 0).map(({ stopId }) => stopId),
    gaps: [],
  };
  if (line.runs === 'loop') addLoop(plan, lanes, type, served);
  else addPieces(plan, lanes, type, served, false);
  if (line.runs === 'both-ways') addPieces(plan, lanes, type, served.toReversed(), true);
  if (line.through && line.runs !== 'loop') {
    if (served.length === 1) plan.runs = runsPast(lanes, type, served[0], line.runs === 'both-ways');
    plan.runs = plan.runs
      .map((run) => withEnds(lanes, type, run))
      .filter(({ legs, entry, exit }) => legs.length > 0 || entry || exit);
  }
  known.set(line.id, { key, plan });
  return plan;
}

/** One stop is enough only where vehicles can come to it, or go from it, by an open end. */
export const isTooShort = (scene: Scene, lanes: Lane[], line: Line): boolean =>
  new Set(line.stops).size < 2 && planLine(scene, lanes, line).runs.length === 0;

/** A line with one stop goes out by the nearest kerb, and back by the nearest that faces the other way. */
function runsPast(lanes: Lane[], type: VehicleType, stop: Choice, hasReturn: boolean): Run[] {
  const [out, ...others] = stop.berths.toSorted((a, b) => a.drawback - b.drawback);
  const back = hasReturn ? others.find(({ direction }) => dot(direction, out.direction) < 0) : undefined;
  return (back ? [out, back] : [out]).map((berth) => runOf(lanes, type, [stop], [{ berth, cost: 0 }], berth === back));
}

function withEnds(lanes: Lane[], type: VehicleType, run: Run): Run {
  const last = run.calls.at(-1)!;
  const [entry, exit] = [wayIn(lanes, type, run.calls[0].berth), wayOut(lanes, type, last.berth)];
  const leadsOut = (berth: Berth) => !exit || arrivalsAt(lanes, type, [{ berth, cost: 0 }], [exit.edge], 0).length > 0;
  const berths = last.berths.filter((berth) => berth === last.berth || leadsOut(berth));
  return { ...run, calls: run.calls.with(-1, { ...last, berths }), entry, exit };
}

function addLoop(plan: LinePlan, lanes: Lane[], type: VehicleType, stops: Choice[]): void {
  const [first, ...rest] = stops.at(-1)?.stopId === stops.at(0)?.stopId ? stops.slice(0, -1) : stops;
  if (rest.length === 0) return;
  const round = [first, ...rest, first];
  for (const slack of [SLACK, Infinity]) {
    const laps = first.berths
      .map((berth) => ({ ...first, berths: [berth] }))
      .map((home) => driveThrough(lanes, type, [home, ...rest, home], slack))
      .filter(({ length }) => length === round.length)
      .sort((a, b) => a.at(-1)!.cost - b.at(-1)!.cost);
    if (laps.length === 0) continue;
    const run = runOf(lanes, type, round, laps[0], false);
    plan.runs.push({ ...run, isLoop: true, calls: run.calls.slice(0, -1) });
    return;
  }
  addPieces(plan, lanes, type, round, false);
}

function addPieces(plan: LinePlan, lanes: Lane[], type: VehicleType, stops: Choice[], isReturn: boolean): void {
  while (stops.length > 1) {
    let arrivals = driveThrough(lanes, type, stops, SLACK);
    if (arrivals.length < stops.length) arrivals = driveThrough(lanes, type, stops, Infinity);
    const { length } = arrivals;
    if (length > 1) plan.runs.push(runOf(lanes, type, stops, arrivals, isReturn));
    if (length < stops.length) plan.gaps.push({ from: stops[length - 1].stopId, to: stops[length].stopId, isReturn });
    stops = stops.slice(length);
  }
}

/** An arrival for each stop, as far as there is a way. */
function driveThrough(lanes: Lane[], type: VehicleType, [first, ...rest]: Choice[], slack: number): Arrival[] {
  const starts = first.berths.map((berth) => ({ berth, cost: berth.drawback }));
  const stages = rest.map(({ berths }) => berths);
  return arrivalsThrough(lanes, type, starts, stages, slack);
}

function runOf(lanes: Lane[], type: VehicleType, stops: Choice[], arrivals: Arrival[], isReturn: boolean): Run {
  const calls = arrivals.map(({ berth }, at) => ({ stopId: stops[at].stopId, berth, berths: [berth] }));
  for (let at = calls.length - 1; at >= 0 && isTrain(type); at--) {
    const { berth, berths } = calls[at];
    const leadsOn = (track: Berth) =>
      at === calls.length - 1 ||
      arrivalsAt(lanes, type, [{ berth: track, cost: 0 }], [calls[at + 1].berth], 0).length > 0;
    const isAlike = (track: Berth) => track !== berth && dot(track.direction, berth.direction) > 0;
    berths.push(...stops[at].berths.filter((track) => isAlike(track) && leadsOn(track)));
  }
  return { isReturn, isLoop: false, calls, legs: arrivals.slice(1).map((arrival) => legTo(lanes, type, arrival)) };
}
