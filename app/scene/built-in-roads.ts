const lanes = (forward: number, backward: number) => ({ forward, backward });
const kmh = (speed: number) => Math.round((speed / 3.6) * 100) / 100;
const TOWN = {
  isRail: false,
  laneWidth: 3.5,
  median: 0,
  shoulder: 0.25,
  sidewalk: 2,
  speedLimit: kmh(50),
  priority: 1,
};
const OPEN_ROAD = { ...TOWN, laneWidth: 3.75, shoulder: 1.5, sidewalk: 0, speedLimit: kmh(110), priority: 5 };
const TRACK = { ...TOWN, isRail: true, laneWidth: 4.5, sidewalk: 0, speedLimit: kmh(80) };

/** Every scene has these. It may change them, never remove them. */
export const BUILT_IN_ROADS = {
  alley: {
    ...TOWN,
    name: 'Alley',
    lanes: lanes(1, 1),
    laneWidth: 3,
    shoulder: 0,
    sidewalk: 0,
    speedLimit: kmh(20),
    priority: 0,
  },
  street: { ...TOWN, name: 'Street', lanes: lanes(1, 1) },
  'one-way': { ...TOWN, name: 'One-way Street', lanes: lanes(1, 0), shoulder: 0.75 },
  avenue: { ...TOWN, name: 'Avenue', lanes: lanes(2, 2), median: 2, sidewalk: 2.5, priority: 2 },
  boulevard: {
    ...TOWN,
    name: 'Boulevard',
    lanes: lanes(3, 3),
    median: 4,
    sidewalk: 3,
    speedLimit: kmh(60),
    priority: 3,
  },
  roundabout: {
    ...TOWN,
    name: 'Roundabout',
    lanes: lanes(1, 0),
    laneWidth: 5,
    shoulder: 0.5,
    speedLimit: kmh(30),
    priority: 9,
  },
  ramp: { ...OPEN_ROAD, name: 'Ramp', lanes: lanes(1, 0), shoulder: 1, speedLimit: kmh(70), priority: 1 },
  carriageway: { ...OPEN_ROAD, name: 'One-way Motorway', lanes: lanes(2, 0) },
  motorway: { ...OPEN_ROAD, name: 'Motorway', lanes: lanes(3, 3), median: 3 },
  rail: { ...TRACK, name: 'Railway, One-way', lanes: lanes(1, 0) },
  'double-rail': { ...TRACK, name: 'Railway', lanes: lanes(1, 1) },
};

export function isBuiltInRoad(id: string): id is keyof typeof BUILT_IN_ROADS {
  return Object.hasOwn(BUILT_IN_ROADS, id);
}
