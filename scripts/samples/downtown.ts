// Four signalised crossings, a roundabout with a winding drive through a park, and a flyover round the outside.
import { createScene } from '../../app/scene/complete';
import type { Scene } from '../../app/scene/types';
import { onLane, slug, through, tidyPoint, turnsAt, windingLanes } from './streets';
import type { Direction, Junction, PathSource, Spot, WaypointSource } from './streets';

const TOWN_SPEED = 13.9;
export const ROUNDABOUT: Spot = [-122, 40];
const RADIUS = 17;
/** Along the kerbs that have no trees. */
const PARKED = { parking: { side: 'right', density: 0.55 } } as const;

const TOWER: Junction = { name: 'Tower Cross', at: [-50, -40] };
const BANK: Junction = { name: 'Bank Cross', at: [50, -40] };
const PARK: Junction = { name: 'Park Cross', at: [-50, 40] };
const MARKET: Junction = { name: 'Market Cross', at: [50, 40] };
const JUNCTIONS = [TOWER, BANK, PARK, MARKET];

function path(name: string, waypoints: WaypointSource[], details: Partial<PathSource> = {}): PathSource {
  return { id: slug(name), name, speedLimit: TOWN_SPEED, waypoints, ...details };
}

function straight(name: string, direction: Direction, from: Spot, via: Junction[], to: Spot, details = {}): PathSource {
  const middle = via.flatMap((junction) => through(junction, direction));
  return path(`${name} ${direction}bound`, [onLane(from, direction), ...middle, onLane(to, direction)], details);
}

/** Anticlockwise from the east, a point every 45°. */
function roundabout(): PathSource {
  const handleLength = (4 / 3) * Math.tan(Math.PI / 16) * RADIUS;
  const waypoints = Array.from({ length: 8 }, (_, index) => {
    const [sin, cos] = [Math.sin((index * Math.PI) / 4), Math.cos((index * Math.PI) / 4)];
    return {
      ...tidyPoint({ x: ROUNDABOUT[0] + RADIUS * cos, y: 0, z: ROUNDABOUT[1] - RADIUS * sin }),
      id: `circle-${index}`,
      handle: tidyPoint({ x: -handleLength * sin, y: 0, z: -handleLength * cos }),
    };
  });
  return path('Fountain Circle', waypoints, { closed: true, speedLimit: 8.3 });
}

const joining = (point: number) => ({ join: `circle-${point}`, cornerRadius: 14 });
const leaving = (point: number) => ({ fork: { from: `circle-${point}`, weight: 5 }, cornerRadius: 14 });

export function downtownScene(backdropFile: string): Scene {
  const [driveOut, driveIn] = windingLanes(
    [
      [-150, 40],
      [-166, 40],
      [-192, 28],
      [-200, -4],
      [-186, -36],
      [-196, -72],
      [-226, -92],
    ],
    8,
  );
  const [flyoverEast, flyoverWest] = windingLanes(
    [
      [-175, 128],
      [-60, 112],
      [45, 104],
      [112, 62],
      [130, -30],
      [136, -165],
    ],
    12,
    7.5,
  );
  const cornered = ({ x, y, z }: WaypointSource) => ({ x, y, z });
  const mouth: Spot = [ROUNDABOUT[0] + 28, 40];

  const fed = [
    straight('High Street', 'East', [-150, -40], [TOWER, BANK], [175, -40], PARKED),
    straight('High Street', 'West', [175, -40], [BANK, TOWER], [-150, -40]),
    straight('Market Street', 'West', [175, 40], [MARKET, PARK], mouth, joining(1)),
    straight('Park Avenue', 'North', [-50, 150], [PARK, TOWER], [-50, -150]),
    straight('Park Avenue', 'South', [-50, -150], [TOWER, PARK], [-50, 150]),
    straight('Bank Avenue', 'North', [50, 150], [MARKET, BANK], [50, -150]),
    straight('Bank Avenue', 'South', [50, -150], [BANK, MARKET], [50, 150]),
    path('Lake Drive Inbound', [...driveIn.slice(0, -1), cornered(driveIn.at(-1)!)], joining(5)),
  ];
  const flyover = [
    path('Flyover Eastbound', flyoverEast, { speedLimit: 22.2 }),
    path('Flyover Westbound', flyoverWest, { speedLimit: 22.2 }),
  ];
  const spawner = ({ id, name }: PathSource, [min, max]: number[], speed: { min: number; max: number }) => ({
    id: `${id}-traffic`,
    name: `${name} Traffic`,
    on: id,
    interval: { min, max },
    speed,
  });

  return createScene({
    settings: { warmUp: 75 },
    backdrops: [{ id: 'town', name: 'Town', file: backdropFile, locked: true }],
    paths: [
      ...fed,
      straight('Market Street', 'East', mouth, [PARK, MARKET], [175, 40], { ...leaving(7), ...PARKED }),
      path('Lake Drive Outbound', [cornered(driveOut[0]), ...driveOut.slice(1)], leaving(3)),
      roundabout(),
      ...flyover,
      ...JUNCTIONS.flatMap(turnsAt).map((turn) => ({ ...turn, speedLimit: TOWN_SPEED })),
    ],
    crossings: JUNCTIONS.map(({ name, at: [x, z] }) => ({
      id: slug(name),
      name,
      position: { x, y: 0, z },
      signal: {
        // A green wave for traffic heading east, and the two streets out of step with each other.
        offset: (x > 0 ? 8 : 0) + (z > 0 ? 18 : 0),
        phases: [
          { go: ['east', 'west'], green: 18 },
          { go: ['north', 'south'], green: 18 },
        ],
      },
    })),
    spawners: [
      ...fed.map((street) => spawner(street, [8, 16], { min: 11, max: 14 })),
      ...flyover.map((street) => spawner(street, [2, 4.5], { min: 17, max: 21 })),
    ],
  });
}
