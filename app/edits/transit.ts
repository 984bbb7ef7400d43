// Making lines and stops, and keeping lanes for buses.
import { groundDistance } from '../maths/vectors';
import { layoutScene } from '../network/layout';
import { lowest } from '../picking/lens';
import { idMaker } from '../scene/ids';
import { LIMITS } from '../scene/limits';
import { findById } from '../scene/lookup';
import { line as lineSchema } from '../scene/schema-transit';
import type { Line, Point, Road, Scene, Stop } from '../scene/types';
import { planLine } from '../transit/runs';
import { accessAt, changeLaneAccess } from './access';
import { updateRecords } from './objects';
import type { Added } from './paths';
import { lanesOf } from './roads/lines';
import { storable } from './storable';

export const LINE_COLOURS = ['#e5484d', '#2f7fe0', '#1fa187', '#f0853a', '#9b5de5', '#e0409a', '#d9b310', '#22b8cf'];
const TRAIN_DWELL = 20;

/** With no stops yet, in the colour that is least in use. */
export function addLine(scene: Scene, vehicle: 'bus' | 'train'): Added {
  const id = idMaker(scene)('line');
  const colour = lowest(LINE_COLOURS, (each) => scene.lines.filter((line) => line.colour === each).length);
  const line = lineSchema.parse({
    id,
    vehicle,
    colour,
    through: true,
    ...(vehicle === 'train' && { dwell: TRAIN_DWELL }),
  });
  return { scene: { ...scene, lines: [...scene.lines, line] }, id };
}

export function addStop(scene: Scene, position: Point, stem: 'stop' | 'station'): Added {
  const id = idMaker(scene)(stem);
  return { scene: { ...scene, stops: [...scene.stops, { id, position: storable(position) }] }, id };
}

export const insertCall = (scene: Scene, lineId: string, stopId: string, place: number): Scene =>
  updateRecords(scene, 'lines', [lineId], ({ stops }) => stops.splice(place, 0, stopId));

/** The stop goes too, unless it is to be kept or a line still calls there. */
export function removeCall(start: Scene, lineId: string, place: number, kept: Stop[] = []): Scene {
  const stopId = findById(start.lines, lineId)!.stops[place];
  const scene = updateRecords(start, 'lines', [lineId], ({ stops }) => stops.splice(place, 1));
  const isServed = scene.lines.some(({ stops }) => stops.includes(stopId));
  return isServed || findById(kept, stopId)
    ? scene
    : { ...scene, stops: scene.stops.filter(({ id }) => id !== stopId) };
}

/** The place in a line at which a stop here would lengthen it least. */
export function bestPlaceFor(scene: Scene, { stops, runs }: Line, point: Point): number {
  const points = stops.map((id) => findById(scene.stops, id)!.position);
  const detour = (place: number) => {
    const [before, after]: (Point | undefined)[] = [points[place - 1], points[place]].map(
      (each, side) => each ?? (runs === 'loop' ? points.at(side - 1) : undefined),
    );
    const away = (other: Point | undefined) => (other ? groundDistance(other, point) : 0);
    return away(before) + away(after) - (before && after ? groundDistance(before, after) : 0);
  };
  return lowest([stops.length, ...stops.keys()], detour)!;
}

/** Out and back, unless there is no way back at all, as on a one-way track. */
export function withReturnIfAny(start: Scene, lineId: string): Scene {
  const running = (runs: Line['runs']) => updateRecords(start, 'lines', [lineId], (line) => (line.runs = runs));
  const both = running('both-ways');
  const { runs } = planLine(both, layoutScene(both).lanes, findById(both.lines, lineId)!);
  return runs.length > 0 && !runs.some(({ isReturn }) => isReturn) ? running('one-way') : both;
}

const kerbLanesOf = (scene: Scene, road: Road) =>
  (['forward', 'backward'] as const)
    .filter((direction) => lanesOf(scene, road)[direction] > 0)
    .map((direction) => ({ direction, lane: 0 }));

export const hasBusLanes = (scene: Scene, road: Road): boolean =>
  kerbLanesOf(scene, road).every((place) => accessAt(road, place).classes?.join() === 'bus');

/** Where the kerb lane is the only one, another is added, so that cars keep theirs. */
export function setBusLanes(scene: Scene, roadIds: string[], areKept: boolean): Scene {
  return updateRecords(scene, 'roads', roadIds, (road) => {
    for (const place of kerbLanesOf(scene, road)) {
      const lanes = lanesOf(scene, road);
      if (areKept && lanes[place.direction] === 1) road.lanes = { ...lanes, [place.direction]: 2 };
      changeLaneAccess(road, place, (access) => ({ ...access, classes: areKept ? ['bus'] : undefined }));
    }
  });
}

/** Why a line, or with none a new one, cannot take another stop. */
export function refusalOfStop(scene: Scene, line: Line | undefined, isNew: boolean): string | undefined {
  if (isNew && scene.stops.length >= LIMITS.stops) return `A scene holds at most ${LIMITS.stops} stops`;
  if (line && line.stops.length >= LIMITS.stopsOnLine) return `A line has at most ${LIMITS.stopsOnLine} stops`;
  return !line && scene.lines.length >= LIMITS.lines ? `A scene holds at most ${LIMITS.lines} lines` : undefined;
}
