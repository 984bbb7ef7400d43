// A working four-way crossing in one step. The northbound lane and its two turns are laid out once, then turned by
// right angles for the other three directions.
import { idMaker } from '../scene/ids';
import type { Path, Point, Scene, Waypoint } from '../scene/types';
import { addCrossing, DEFAULT_CROSSING_SIZE } from './crossings';
import { drapeLeg, type Surface } from './drape';
import { nextName, type Added } from './paths';
import { addSpawners } from './spawners';
import { storable } from './storable';
import { plus, turned } from '../maths/vectors';

/** Clockwise from above. */
const DIRECTIONS = ['North', 'East', 'South', 'West'];
/** The shortest has room for a bus before the stop line. */
const APPROACH_LENGTH = { min: 28, max: 100 };
const LANE_OFFSET = 2;
/** How far from the centre turns leave and rejoin the lanes: inside the stop lines, so a queue stands on one lane. */
const TURN_REACH = 11;
const WEIGHTS = { straight: 7, kerbside: 2, across: 1 };
/** 360 vehicles an hour: half of what a lane carries on its share of green, which leaves room for waiting turners. */
const INTERVAL = { min: 7, max: 13 };

export interface Site {
  position: Point;
  heading: number;
  /** Puts a point on the level's surface. */
  land: (point: Point) => Point;
  /** How far a street can run from the centre in this direction, if that is less than `most` metres. */
  room?: (direction: Point, most: number) => number;
}

export function addCompleteCrossing(start: Scene, site: Site, surface: Surface = site.land): Added {
  const { scene, id } = addCrossing(start, { ...site, size: DEFAULT_CROSSING_SIZE });
  const { lanes, turns } = completeCrossingPaths(scene, site);
  const { scene: withSpawners } = addSpawners(
    { ...scene, paths: [...scene.paths, ...lanes, ...turns] },
    lanes.map((lane) => ({ on: lane.id, name: `${lane.name} Traffic`, interval: INTERVAL })),
  );
  const drapeApproaches = (before: Scene, lane: Path) =>
    drapeLeg(drapeLeg(before, lane.id, 0, surface), lane.id, -1, surface);
  return { scene: lanes.reduce(drapeApproaches, withSpawners), id };
}

export function completeCrossingPaths(
  scene: Scene,
  { position, heading, land, room }: Site,
): { lanes: Path[]; turns: Path[] } {
  const newId = idMaker(scene);
  const kerb = scene.settings.drivingSide === 'right' ? 1 : -1;
  const isTaken = scene.paths.some(({ name }) => name === 'Northbound');
  const suffix = isTaken
    ? nextName([...scene.paths, { name: 'Northbound 1' }], 'Northbound').slice('Northbound'.length)
    : '';
  const path = (name: string, cornerRadius: number) => ({
    id: newId('path'),
    name: name + suffix,
    closed: false,
    cornerRadius,
    street: true,
  });
  const pointAlong = (direction: number, metres: number): Waypoint => {
    const offset = turned({ x: kerb * LANE_OFFSET, y: 0, z: -metres }, heading - 90 * direction);
    return { ...storable(land(plus(position, offset))), id: newId('point') };
  };

  const armLengths = DIRECTIONS.map((_, arm) => {
    const { min, max } = APPROACH_LENGTH;
    return Math.max(min, room?.(turned({ x: 0, y: 0, z: -1 }, heading - 90 * arm), max) ?? max);
  });

  const lanes = DIRECTIONS.map((name, direction): Path => ({
    ...path(`${name}bound`, 8),
    waypoints: [
      pointAlong(direction, -armLengths[(direction + 2) % 4]),
      { ...pointAlong(direction, -TURN_REACH), stayWeight: WEIGHTS.straight },
      pointAlong(direction, TURN_REACH),
      pointAlong(direction, armLengths[direction]),
    ],
  }));
  const turn = (from: number, side: number): Path => {
    const to = (from + side + 4) % 4;
    // The corner is where the two lanes' centre lines cross.
    const corner = side === kerb ? -LANE_OFFSET : LANE_OFFSET;
    return {
      ...path(`${DIRECTIONS[from]} to ${DIRECTIONS[to]}`, TURN_REACH + corner),
      fork: { from: lanes[from].waypoints[1].id, weight: side === kerb ? WEIGHTS.kerbside : WEIGHTS.across },
      join: lanes[to].waypoints[2].id,
      waypoints: [pointAlong(from, corner)],
    };
  };
  return { lanes, turns: DIRECTIONS.flatMap((_, from) => [turn(from, -1), turn(from, 1)]) };
}
