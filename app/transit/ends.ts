// How a through line's vehicles come and go: the quickest ways from where a road or track begins, and to where one ends.
import { pointAt } from '../network/curve';
import { noseAtSpot } from '../network/kerb-spots';
import type { Lane } from '../network/layout-types';
import { mayUse } from '../scene/access';
import { remembered } from '../scene/remembered';
import { bodyLengthOf, isTrain } from '../scene/trains';
import type { VehicleType } from '../scene/types';
import { arrivalsThrough, legTo, type Goal, type LineLeg } from './legs';

/** Metres left behind a bus that sets out, where a driver in a queue can hang back for it. */
const ROOM_BEHIND = 15;

/** A leg between a stop and the edge of the scene. */
export interface EndLeg extends LineLeg {
  edge: Goal;
}

/** The lanes of roads that nothing leads into, and of those that lead nowhere. */
const edgesOf = remembered(
  (lanes: Lane[]) => [lanes],
  (lanes) => {
    const without = (links: 'previous' | 'next') =>
      [...lanes.keys()].filter((lane) =>
        (lanes[lane].road?.abreast ?? [lane]).every((each) => lanes[each][links].length === 0),
      );
    return { first: without('previous'), last: without('next') };
  },
);

function placesOn(lanes: Lane[], edges: number[], type: VehicleType, along: number): Goal[] {
  const length = bodyLengthOf(type);
  return edges
    .filter((lane) => !lanes[lane].turn && mayUse(lanes[lane], type))
    .map((lane) => {
      const { curve } = lanes[lane];
      const nose = noseAtSpot(curve.length, along, length);
      const distance = Math.max(0, nose - length / 2);
      return { lane, distance, nose, position: pointAt(curve, distance), drawback: 0 };
    });
}

function quickest(lanes: Lane[], type: VehicleType, from: Goal[], to: Goal[]) {
  // A stop at the very edge needs no leg, and would be given one from some other edge.
  const isThere = from.some((start) => to.some(({ lane, nose }) => lane === start.lane && nose <= start.nose));
  if (isThere || from.length === 0) return undefined;
  const starts = from.map((berth) => ({ berth, cost: 0 }));
  return arrivalsThrough(lanes, type, starts, [to], 0).at(1);
}

export function wayIn(lanes: Lane[], type: VehicleType, berth: Goal): EndLeg | undefined {
  const along = isTrain(type) ? 0 : ROOM_BEHIND + bodyLengthOf(type) / 2;
  const arrival = quickest(lanes, type, placesOn(lanes, edgesOf(lanes).first, type, along), [berth]);
  return arrival && { ...legTo(lanes, type, arrival), edge: arrival.from!.berth };
}

export function wayOut(lanes: Lane[], type: VehicleType, berth: Goal): EndLeg | undefined {
  const arrival = quickest(lanes, type, [berth], placesOn(lanes, edgesOf(lanes).last, type, Infinity));
  return arrival && { ...legTo(lanes, type, arrival), edge: arrival.berth };
}
