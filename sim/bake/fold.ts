// Folds whole trips onto a loop: what a body does after the loop's end, it does at its start instead. So the seam is a
// moment like any other. Bodies from different laps never saw each other, and a trip that would touch one is left out.
import { cosDegrees, DEGREES_PER_RADIAN, sinDegrees } from '../../app/maths/angles';
import { norm } from '../../app/maths/vectors';
import { overlap, RECTANGLE } from '../../app/network/conflicts/rectangles';
import { findById } from '../../app/scene/lookup';
import type { Scene } from '../../app/scene/types';
import { POSE } from '../protocol/frame';
import { PEDESTRIAN_SIZE } from '../protocol/walkers';
import { lastStepOf, TRACK_STRIDE, type Film, type Switching, type BodyTrack } from './film';

/** Room that is kept between bodies of different laps, in metres from each. */
const MARGIN = { ends: 0.3, sides: 0.05 };
/** Bodies this far apart in height pass each other. */
const HEADROOM = 3.5;
const CELL = { metres: 16, steps: 10 };
/** The square of road that a barrier keeps for its train. */
const BARRED_METRES = 8;

/** The part of a trip that falls in one lap. */
interface Part {
  track: BodyTrack;
  lap: number;
  halfLength: number;
  halfWidth: number;
  isBarrier?: boolean;
}

/** Trips that begin after the first lap are spares, taken only while vehicles have fewer poses than `wanted`. */
export function foldFilm(film: Film, scene: Scene, tolerance: number, wanted: number): Film {
  const { steps } = film;
  const trips = new Map<number, { parts: Part[]; switchings: Switching[] }>();
  const isTrain = ({ look }: BodyTrack) => look.type?.shape === 'train';
  // Trains are few and are missed most, so they have the first choice.
  const rank = (track: BodyTrack) => (track.first >= steps ? 3 : isTrain(track) ? 0 : track.look.type ? 1 : 2);
  for (const track of film.tracks.toSorted((a, b) => rank(a) - rank(b))) {
    if (!trips.has(track.vehicle)) trips.set(track.vehicle, { parts: [], switchings: [] });
    trips.get(track.vehicle)!.parts.push(...partsOf(track, steps, tolerance));
  }
  for (const switching of film.switchings)
    if (switching.train !== undefined) trips.get(switching.train)?.switchings.push(switching);

  const [taken, reds] = [new Occupancy(), new Set<string>()];
  const kept = [...trips.values()].filter(({ parts, switchings }) => {
    if (parts.length === 0 || (parts[0].lap > 0 && wanted <= 0)) return false;
    const blocks = switchings.flatMap(({ kind, id, step }) => (kind === 'red' ? `${step % steps} ${id}` : []));
    if (new Set(blocks).size < blocks.length || blocks.some((block) => reds.has(block))) return false;
    const own = new Occupancy();
    for (const part of parts) {
      if (taken.touches(part) || own.touches(part)) return false;
      if (part.lap < parts.at(-1)!.lap) own.add(part);
    }
    for (const { track } of parts) if (track.look.type) wanted -= lastStepOf(track) - track.first;
    for (const block of blocks) reds.add(block);
    for (const part of [
      ...parts,
      ...switchings.flatMap((switching) => barredBy(switching, parts[0].track, scene, steps)),
    ])
      taken.add(part);
    return true;
  });
  const switchings = kept
    .flatMap((trip) => trip.switchings)
    .map((switching) => ({ ...switching, step: switching.step % steps }));
  return {
    ...film,
    isLoop: true,
    tracks: kept.flatMap(({ parts }) => parts.map(({ track }) => track)),
    switchings: [
      ...film.switchings.filter(({ kind }) => kind === 'closed'),
      ...switchings,
      ...switchings.filter(({ step }) => step === 0).map((switching) => ({ ...switching, step: steps })),
    ],
  };
}

/** The pose at the seam ends one part and begins the next. */
function partsOf(track: BodyTrack, steps: number, tolerance: number): Part[] {
  const { length, width } = track.look.type ?? PEDESTRIAN_SIZE;
  const size = { halfLength: length / 2 + MARGIN.ends + tolerance, halfWidth: width / 2 + MARGIN.sides + tolerance };
  const parts: Part[] = [];
  for (let lap = Math.floor(track.first / steps); lap * steps < lastStepOf(track); lap++) {
    const [from, to] = [Math.max(track.first, lap * steps), (lap + 1) * steps];
    const poses = track.poses.slice((from - track.first) * TRACK_STRIDE, (to - track.first + 1) * TRACK_STRIDE);
    parts.push({ track: { ...track, first: from - lap * steps, poses }, lap, ...size });
  }
  return parts;
}

function barredBy({ kind, id, step, level }: Switching, train: BodyTrack, { nodes }: Scene, steps: number): Part[] {
  if (kind !== 'barrier' || level === 0) return [];
  const { x, y, z } = findById(nodes, id)!.position;
  const [track, half] = [{ ...train, first: step % steps, poses: [x, y, z, 0, 0] }, BARRED_METRES / 2];
  return [{ track, lap: Math.floor(step / steps), halfLength: half, halfWidth: half, isBarrier: true }];
}

/** Parts by the cells of space and time that they pass through. */
class Occupancy {
  private readonly cells = new Map<number, Part[]>();

  add(part: Part): void {
    someCell(part, (cell) => {
      const parts = this.cells.get(cell) ?? this.cells.set(cell, []).get(cell)!;
      if (parts.at(-1) !== part) parts.push(part);
      return false;
    });
  }

  touches(part: Part): boolean {
    const { type } = part.track.look;
    const matters = (other: Part) =>
      other.lap !== part.lap && (type || other.track.look.type) && !(other.isBarrier && type?.shape === 'train');
    const meets = (cell: number, step: number) =>
      this.cells.get(cell)?.some((other) => matters(other) && meetAt(part, other, step)) ?? false;
    return this.cells.size > 0 && someCell(part, meets);
  }
}

function someCell({ track, halfLength, halfWidth }: Part, test: (cell: number, step: number) => boolean): boolean {
  const reach = norm(halfLength, halfWidth);
  const cellOf = (metres: number) => Math.floor(metres / CELL.metres);
  for (let step = track.first, at = 0; at < track.poses.length; step++, at += TRACK_STRIDE) {
    const [x, z, moment] = [track.poses[at + POSE.x], track.poses[at + POSE.z], Math.floor(step / CELL.steps)];
    for (let column = cellOf(x - reach); column <= cellOf(x + reach); column++)
      for (let row = cellOf(z - reach); row <= cellOf(z + reach); row++)
        if (test((moment << 18) | ((column & 511) << 9) | (row & 511), step)) return true;
  }
  return false;
}

const pair = new Float64Array(2 * RECTANGLE);

function meetAt(a: Part, b: Part, step: number): boolean {
  if (step < b.track.first || step > lastStepOf(b.track)) return false;
  const read = ({ track }: Part, field: number) => track.poses[(step - track.first) * TRACK_STRIDE + field];
  const [x, y, z] = [
    read(a, POSE.x) - read(b, POSE.x),
    read(a, POSE.y) - read(b, POSE.y),
    read(a, POSE.z) - read(b, POSE.z),
  ];
  if (Math.abs(y) > HEADROOM || norm(x, z) > a.halfLength + a.halfWidth + b.halfLength + b.halfWidth) return false;
  [a, b].forEach((part, at) => {
    const degrees = read(part, POSE.heading) * DEGREES_PER_RADIAN;
    const along = [sinDegrees(degrees), cosDegrees(degrees)];
    pair.set([read(part, POSE.x), read(part, POSE.z), ...along, part.halfWidth, part.halfLength], at * RECTANGLE);
  });
  return overlap(pair, 0, pair, RECTANGLE);
}
