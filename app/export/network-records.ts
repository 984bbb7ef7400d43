// The parts of an export that come from the compiled network.
import type { Choice } from '../network/layout-types';
import type { Conflict, LaneNetwork } from '../network/types';
import { ROAD_CLASSES } from '../scene/built-in-vehicles';
import { displayName } from '../scene/lookup';
import type { Crossing, Signal } from '../scene/types';
import { cycleSeconds, goesInPhase, turnOf } from '../signals/movements';
import { rounded, type Converter } from './converter';
import type { Export } from './schema';
import type { Records } from './text';

/** Options that all weigh nothing are equally likely, as in the engine. */
export function sharesOf(options: { weight: number }[]): number[] {
  const total = options.reduce((sum, { weight }) => sum + weight, 0);
  return options.map(({ weight }) => (total ? weight / total : 1 / options.length));
}

export function laneChoices({ lanes }: LaneNetwork, choices: Choice[]): Export['lanes'][number]['next'] {
  return sharesOf(choices).map((share, index) => ({ laneId: lanes[choices[index].lane].key, share }));
}

export function* laneRecords(network: LaneNetwork, to: Converter): Records['lanes'] {
  const keyOf = (lane: number | undefined) => (lane === undefined ? '' : network.lanes[lane].key);
  for (const { key, pathId, road, turn, curve, speedLimit, isRail, next } of network.lanes) {
    yield {
      id: key,
      pathId: pathId ?? '',
      nodeId: turn?.nodeId ?? '',
      turn: turn?.side ?? '',
      endNodeId: road?.toNode ?? '',
      kerbsideLaneId: keyOf(road?.place ? road.abreast[road.place - 1] : undefined),
      offsideLaneId: keyOf(road?.abreast[road.place + 1]),
      length: to.length(curve.length),
      speedLimit: speedLimit === Infinity ? 0 : to.length(speedLimit),
      isRail: isRail === true,
      points: to.line(curve),
      next: laneChoices(network, next),
    };
  }
}

export function laneLimitRecords({ lanes }: LaneNetwork, to: Converter): Export['laneLimits'] {
  return lanes
    .filter(({ access, isRail }) => access && !isRail)
    .map(({ key, access }) => ({
      laneId: key,
      barredClasses: ROAD_CLASSES.filter((name) => access!.classes?.includes(name) === false),
      topSpeedMin: to.length(access!.topSpeed?.min ?? 0),
      topSpeedMax: to.length(access!.topSpeed?.max ?? 0),
    }))
    .filter(({ barredClasses, topSpeedMax }) => barredClasses.length + topSpeedMax > 0);
}

/** Of the network that was compiled last, as only there do rivals know their lanes' numbers. */
export function conflictRecords({ lanes, gates }: LaneNetwork, to: Converter): Export['conflicts'] {
  const yielding = new Set<Conflict>();
  for (const { yields, conflicts } of gates) for (const place of yields) yielding.add(conflicts[place]);
  const table: Export['conflicts'] = {
    lane: [],
    start: [],
    end: [],
    otherLane: [],
    otherStart: [],
    otherEnd: [],
    priority: [],
    shared: [],
    largeOnly: [],
  };
  lanes.forEach(({ conflicts }, lane) => {
    for (let place = 0; place < conflicts.length; place++) {
      const conflict = conflicts[place];
      const { rival } = conflict;
      const otherLane = rival.owner.index;
      if (otherLane < lane || (otherLane === lane && conflicts.indexOf(rival) < place)) continue;
      table.lane.push(lane);
      table.start.push(to.length(conflict.start));
      table.end.push(to.length(conflict.end));
      table.otherLane.push(otherLane);
      table.otherStart.push(to.length(rival.start));
      table.otherEnd.push(to.length(rival.end));
      table.priority.push(yielding.has(conflict) ? -1 : Number(yielding.has(rival)));
      table.shared.push(Number(conflict.alongside));
      table.largeOnly.push(Number(!conflict.carsMeet && !rival.carsMeet));
    }
  });
  return table;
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
    const ways = linesOf.get(crossingId)!.flatMap(({ arm, lane, distance, ways }, index, all) => {
      const { key: laneId, curve } = lanes[lane];
      // Named by its own lane, so that it keeps its id as others come and go.
      const earlier = all.slice(0, index).filter((other) => other.arm === arm && other.lane === lane).length;
      const stopLineId = `${crossingId}/${arm}/${laneId}${earlier ? `/${earlier + 1}` : ''}`;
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
