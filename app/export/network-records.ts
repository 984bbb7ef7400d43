// The parts of an export that come from the compiled network.
import type { Choice } from '../network/layout-types';
import type { Conflict, LaneNetwork } from '../network/types';
import { ROAD_CLASSES } from '../scene/built-in-vehicles';
import { displayName } from '../scene/lookup';
import type { Crossing, Signal } from '../scene/types';
import { cycleSeconds, goesInPhase, turnOf } from '../signals/movements';
import { rounded, type Converter } from './converter';
import type { Export } from './schema';

/** Options that all weigh nothing are equally likely, as in the engine. */
export function sharesOf(options: { weight: number }[]): number[] {
  const total = options.reduce((sum, { weight }) => sum + weight, 0);
  return options.map(({ weight }) => (total ? weight / total : 1 / options.length));
}

export function laneChoices({ lanes }: LaneNetwork, choices: Choice[]): Export['lanes'][number]['next'] {
  return sharesOf(choices).map((share, index) => ({ laneId: lanes[choices[index].lane].key, share }));
}

export function laneRecords(network: LaneNetwork, to: Converter): Export['lanes'] {
  const keyOf = (lane: number | undefined) => (lane === undefined ? '' : network.lanes[lane].key);
  return network.lanes.map(({ key, pathId, road, turn, curve, speedLimit, access, isRail, next }) => ({
    id: key,
    pathId: pathId ?? '',
    nodeId: turn?.nodeId ?? '',
    endNodeId: road?.toNode ?? '',
    kerbsideLaneId: keyOf(road?.abreast[road.place - 1]),
    offsideLaneId: keyOf(road?.abreast[road.place + 1]),
    length: to.length(curve.length),
    speedLimit: speedLimit === Infinity ? 0 : to.length(speedLimit),
    isRail: isRail === true,
    barredClasses: ROAD_CLASSES.filter((name) => !isRail && access?.classes?.includes(name) === false),
    topSpeedMin: to.length(access?.topSpeed?.min ?? 0),
    topSpeedMax: to.length(access?.topSpeed?.max ?? 0),
    points: to.line(curve),
    next: laneChoices(network, next),
  }));
}

export function conflictRecords({ lanes, gates }: LaneNetwork, to: Converter): Export['conflicts'] {
  const yielding = new Set(gates.flatMap(({ yields, conflicts }) => yields.map((place) => conflicts[place])));
  const ruleOf = (conflict: Conflict) =>
    yielding.has(conflict) ? 'gives-way' : yielding.has(conflict.rival) ? 'has-priority' : 'first-come';
  return lanes
    .flatMap(({ conflicts }) => conflicts)
    .map((conflict) => ({
      laneId: conflict.owner.key,
      start: to.length(conflict.start),
      end: to.length(conflict.end),
      otherLaneId: conflict.rival.owner.key,
      otherStart: to.length(conflict.rival.start),
      otherEnd: to.length(conflict.rival.end),
      rule: ruleOf(conflict),
      shared: conflict.alongside,
      largeOnly: !conflict.carsMeet,
    }));
}

export function signalRecords(
  crossings: Crossing[],
  network: LaneNetwork,
  to: Converter,
): Pick<Export, 'crossings' | 'stopLines' | 'movements'> {
  const { lanes } = network;
  const linesOf = new Map(crossings.map(({ id }) => [id, [] as LaneNetwork['stopLines']]));
  for (const line of network.stopLines) linesOf.get(line.crossingId)!.push(line);
  const records: ReturnType<typeof signalRecords> = { crossings: [], stopLines: [], movements: [] };
  for (const crossing of crossings) {
    const { id: crossingId, position, heading, size, signal } = crossing;
    const ways = linesOf.get(crossingId)!.flatMap(({ arm, lane, distance, ways }, index) => {
      const stopLineId = `${crossingId}/${arm}-${index + 1}`;
      const { key: laneId, curve } = lanes[lane];
      records.stopLines.push({
        id: stopLineId,
        crossingId,
        nodeId: '',
        arm,
        laneId,
        distance: to.length(distance),
        ...to.placeOn(curve, distance),
      });
      return ways.map((way, number) => ({ ...way, arm, stopLineId, id: `${stopLineId}/${way.to}-${number + 1}` }));
    });
    for (const { id, stopLineId, arm, to: toArm, lanes: route } of ways) {
      records.movements.push({
        id,
        stopLineId,
        toArm,
        turn: turnOf(arm, toArm),
        laneIds: route.map((lane) => lanes[lane].key),
      });
    }
    records.crossings.push({
      id: crossingId,
      name: displayName(crossing),
      position: to.point(position),
      heading: to.heading(heading),
      size: to.length(size),
      ...planRecord(
        signal,
        ways.map((way) => ({ ...way, from: way.arm })),
      ),
    });
  }
  return records;
}

export function planRecord(
  signal: Signal,
  movements: { id: string; from: string; to: string }[],
): Pick<Export['crossings'][number], 'actuated' | 'offset' | 'cycle' | 'phases'> {
  return {
    actuated: signal.actuated === true,
    offset: signal.offset,
    cycle: rounded(cycleSeconds(signal)),
    phases: signal.phases.map((phase) => ({
      green: phase.green,
      yellow: phase.yellow,
      allRed: phase.allRed,
      movementIds: movements.filter(({ from, to }) => goesInPhase(phase, from, to)).map(({ id }) => id),
    })),
  };
}
