// Where those who wait are seen to stand: in rows along the kerb or the platform, the front row first.
import { uniform } from '../../app/maths/random';
import { headingOf, offset, scaled } from '../../app/maths/vectors';
import { DEGREES_PER_RADIAN } from '../../app/maths/angles';
import { KERB_HEIGHT } from '../../app/meshes/roads/section';
import { PLATFORM } from '../../app/meshes/stops';
import type { Point } from '../../app/scene/types';
import type { World } from '../state/state';
import { timetableOf } from './timetable';

/** A rider's body has its number plus this, which no vehicle or walker reaches. */
const FIRST_ID = 0x8000_0000;
/** Metres from the kerb point to the first row, the places in a row, and metres between them. */
const STANDING = { road: { first: 0, row: 12, apart: 0.9 }, rail: { first: -0.9, row: 26, apart: 1.7 } };
const ROWS = { most: 4, apart: 0.65 };
/** Each stands this many places on from the last, which has no factor in common with a row's length. */
const SKIP = 7;

export interface Figure {
  id: number;
  position: Point;
  /** Radians. */
  heading: number;
  /** The step at which it began to wait. */
  since: number;
}

export const riderOfBody = (id: number): number | undefined => (id >= FIRST_ID ? id - FIRST_ID : undefined);

export function waitingFigures(world: World, isSeen: (kerb: Point) => boolean): Figure[] {
  const figures: Figure[] = [];
  /** Lines that share a kerb share its rows. */
  const taken = new Map<string, number>();
  world.state.transit.services.forEach(({ platforms }, service) => {
    platforms.forEach(({ stopId, kerb, queue }, call) => {
      if (queue.length === 0 || !isSeen(kerb)) return;
      const { lane, direction, outward } = timetableOf(world)[service].calls[call].berth;
      const { isRail } = world.network.lanes[lane];
      const { first, row, apart } = STANDING[isRail ? 'rail' : 'road'];
      const floor = { ...kerb, y: kerb.y + (isRail ? PLATFORM.height : KERB_HEIGHT) };
      const facing = headingOf(scaled(outward, -1)) / DEGREES_PER_RADIAN;
      let place = taken.get(`${lane} ${stopId}`) ?? 0;
      for (const { rider, since } of queue.slice(0, ROWS.most * row - place)) {
        const whim = (draw: number) => uniform(rider, draw) - 0.5;
        const along = apart * (((place * SKIP) % row) - (row - 1) / 2 + 0.5 * whim(0));
        const away = first + ROWS.apart * (Math.floor(place++ / row) + 0.3 * whim(1));
        const position = offset(offset(floor, direction, along), outward, away);
        figures.push({ id: FIRST_ID + rider, position, heading: facing + 1.5 * whim(2), since });
      }
      taken.set(`${lane} ${stopId}`, place);
    });
  });
  return figures;
}
