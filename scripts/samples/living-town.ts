// A town that moves by itself: a high street with bus lanes, a railway beside it, and a green between the two.
import { PlaceStroke } from '../../app/edits/places';
import { between, groundDistance } from '../../app/maths/vectors';
import type { Density } from '../../app/places/designs';
import { createScene } from '../../app/scene/complete';
import { roomIn } from '../../app/scene/places';
import type { Scene, Use } from '../../app/scene/types';
import { RoadPlan, type Stop } from './road-plan';
import { slug, type Spot } from './streets';

const [NORTH, EAST, SOUTH]: Spot[] = [
  [0, -1],
  [1, 0],
  [0, 1],
];
/** How far south each runs. */
export const ROWS = { north: -125, high: -25, railway: 50, south: 130 };
/** The streets that cross the High Street, from west to east, and whether each goes on over the railway. */
const CROSS_STREETS: [name: string, x: number, crossesRailway: boolean][] = [
  ['Orchard', -520, false],
  ['Mill', -350, true],
  ['Chapel', -200, false],
  ['Station', -50, true],
  ['Market', 130, false],
  ['School', 310, true],
  ['Meadow', 500, false],
];
const TOWN_END = 690;
export const STATIONS: [name: string, x: number][] = [
  ['West End', -620],
  ['Central', 35],
  ['East End', 600],
];
const BUS_STOPS: [name: string, x: number][] = [
  ['Orchard Street', -440],
  ['Chapel Street', -270],
  ['The Green', 25],
  ['Market Street', 225],
  ['Meadow Street', 410],
];
const BUS_LANES = (['forward', 'backward'] as const).map((direction) => ({
  direction,
  lane: 0,
  classes: ['bus' as const],
}));

/** Strokes of the Place tool's brush, the first of which have first choice of the land. */
const STROKES: [Use, Density, from: Spot, to: Spot, radius: number][] = [
  ['leisure', 'medium', [-85, 10], [-85, 10], 22],
  ['shop', 'medium', [-190, -47], [120, -47], 12],
  ['shop', 'low', [-190, -5], [-120, -5], 12],
  ['shop', 'low', [140, -5], [230, -5], 12],
  ['work', 'medium', [-190, -105], [120, -105], 16],
  ['work', 'high', [-40, -150], [90, -150], 16],
  ['leisure', 'high', [-100, -150], [-100, -150], 22],
  ['leisure', 'medium', [380, -105], [380, -105], 24],
  ['leisure', 'medium', [-440, -105], [-440, -105], 24],
  ['leisure', 'low', [120, 110], [120, 110], 16],
  ['shop', 'low', [-600, -43], [-560, -43], 12],
  ['work', 'medium', [540, -5], [680, -5], 16],
  ['home', 'medium', [-340, -85], [300, -85], 80],
  ['home', 'medium', [-680, -47], [-530, -47], 14],
  ['home', 'medium', [510, -47], [680, -47], 14],
  ['home', 'low', [-720, -85], [720, -85], 75],
  ['home', 'low', [-720, -5], [-130, -5], 40],
  ['home', 'low', [170, -5], [720, -5], 40],
  ['home', 'low', [-380, 130], [340, 130], 60],
];

const onGround = ([x, z]: Spot) => ({ x, y: 0, z });

function streets(): RoadPlan {
  const plan = new RoadPlan({ cellSize: 8, tiles: [] });
  const node = plan.node.bind(plan);
  const high = CROSS_STREETS.map(([name, x]) =>
    node(`${name} Cross`, [x, ROWS.high], name === 'Station' ? { control: 'signal' } : {}),
  );
  const north = CROSS_STREETS.map(([name, x]) => node(`${name} Corner`, [x, ROWS.north]));
  const [west, east] = [node('West Turn', [-TOWN_END, -75]), node('East Turn', [TOWN_END, -75])];
  const bend = (name: string, x: number, z: number, way: Spot): Stop => [node(name, [x, z]), way];

  const inset = TOWN_END - 50;
  plan.route('West Road', 'street', [
    [west, SOUTH],
    bend('West Road Bend', -inset, ROWS.high, EAST),
    ...high.slice(0, 2),
  ]);
  plan.route('High Street', 'avenue', high.slice(1, -1), { laneAccess: BUS_LANES });
  plan.route('East Road', 'street', [...high.slice(-2), bend('East Road Bend', inset, ROWS.high, EAST), [east, NORTH]]);
  plan.route('North Street', 'street', [
    [west, NORTH],
    bend('Orchard Bend', -inset, ROWS.north, EAST),
    ...north,
    bend('Meadow Bend', inset, ROWS.north, EAST),
    [east, SOUTH],
  ]);
  CROSS_STREETS.forEach(([name], at) => plan.route(`${name} Street`, 'street', [north[at], high[at]]));

  const over = CROSS_STREETS.flatMap(([name, x, crossesRailway], at) =>
    crossesRailway ? { top: high[at], crossing: node(`${name} Level Crossing`, [x, ROWS.railway]) } : [],
  );
  const [mill, station, school] = over;
  const foot = node('Station Foot', [station.top.position.x, ROWS.south]);
  const [millX, schoolX] = [mill.top.position.x, school.top.position.x];
  plan.route('Station Road', 'street', [station.top, station.crossing, foot]);
  plan.route('South Street', 'street', [
    mill.top,
    mill.crossing,
    bend('Mill Bend North', millX, ROWS.south - 45, SOUTH),
    bend('Mill Bend South', millX + 45, ROWS.south, EAST),
    foot,
    bend('School Bend South', schoolX - 45, ROWS.south, EAST),
    bend('School Bend North', schoolX, ROWS.south - 45, NORTH),
    school.crossing,
    school.top,
  ]);

  const signal = (name: string, x: number) => node(`${name} Signal`, [x, ROWS.railway], { blockSignal: true });
  plan.route('Railway', 'double-rail', [
    node('West Buffers', [-TOWN_END - 40, ROWS.railway]),
    signal('Orchard', -490),
    mill.crossing,
    signal('Chapel', -200),
    station.crossing,
    signal('Market', 170),
    school.crossing,
    signal('Meadow', 460),
    node('East Buffers', [TOWN_END + 40, ROWS.railway]),
  ]);
  return plan;
}

function footpath(name: string, spots: Spot[]) {
  return { id: slug(name), name, footpath: true, cornerRadius: 40, waypoints: spots.map(onGround) };
}

function withPlaces(start: Scene): Scene {
  return STROKES.reduce((scene, [use, density, from, to, radius]) => {
    const stroke = new PlaceStroke(scene, { use, density }, false);
    const [a, b] = [onGround(from), onGround(to)];
    const dabs = Math.ceil(groundDistance(a, b) / 4) + 1;
    for (let dab = 0; dab <= dabs; dab++) stroke.dab(between(a, b, dab / dabs), radius);
    return stroke.scene;
  }, start);
}

export function livingTownScene(backdropFile: string): Scene {
  const { nodes, roads } = streets();
  const stops = (list: [string, number][], z: number, suffix: string) =>
    list.map(([name, x]) => ({ id: slug(`${name} ${suffix}`), name: `${name} ${suffix}`, position: onGround([x, z]) }));
  const [stations, busStops] = [stops(STATIONS, ROWS.railway - 6, 'Station'), stops(BUS_STOPS, ROWS.high + 10, 'Stop')];
  const platform = ROWS.railway - 10;
  const scene = withPlaces(
    createScene({
      backdrops: [{ id: 'trees', name: 'Trees and Paving', file: backdropFile, locked: true }],
      nodes,
      roads,
      paths: [
        footpath('Green Walk', [
          [-45, 25],
          [-10, 25],
          [35, platform - 2],
          [75, 20],
          [112, ROWS.high + 10.5],
        ]),
        footpath('Station Walk', [
          [35, ROWS.high + 10.5],
          [35, platform - 2],
        ]),
        ...[STATIONS[0], STATIONS[2]].map(([name, x]) =>
          footpath(`${name} Walk`, [
            [x, ROWS.high + 5],
            [x, platform],
          ]),
        ),
      ],
      spawners: ['Green Walk', 'Station Walk'].map((name) => ({
        id: slug(`${name} Strollers`),
        name: `${name} Strollers`,
        on: slug(name),
        interval: { min: 3, max: 9 },
      })),
      stops: [...stations, ...busStops],
      lines: [
        { id: 'high-street-bus', name: 'High Street Bus', stops: busStops.map(({ id }) => id), headway: 60 },
        {
          id: 'town-railway',
          name: 'Town Railway',
          stops: stations.map(({ id }) => id),
          vehicle: 'train',
          headway: 100,
          dwell: 20,
          colour: '#3e8bff',
        },
      ],
    }),
  );
  const city = {
    citizens: roomIn(scene, 'home'),
    carOwnership: 0.6,
    startHour: 7.75,
    clockRate: 4,
    maxCars: 110,
    maxWalkers: 900,
  };
  return { ...scene, settings: { ...scene.settings, warmUp: 420, ambientVehicles: 24, city } };
}
