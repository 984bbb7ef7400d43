// A small scene that uses every list and nearly every key of the format.
const at = (x, z, y = 0) => ({ x, y, z });
const node = (id, x, z, rest = {}) => ({ id, position: at(x, z), ...rest });
const road = (id, from, to, rest = {}) => ({ id, from, to, ...rest });
const often = { min: 1, max: 3 };
// prettier-ignore
const outline = () => [[-6, -6], [6, -6], [6, 6], [-6, 6]];

// prettier-ignore
export const fullScene = () => JSON.parse(JSON.stringify({
  settings: {
    seed: 3, ambientVehicles: 4, ambientRadius: 200, trafficScale: 1, warmUp: 1, drivingSide: 'right',
    routing: { turn: 20, congestion: 1, rerouteShare: 0.5 },
    city: { citizens: 30, carOwnership: 0.5, startHour: 8, clockRate: 30, maxCars: 9, maxWalkers: 9 },
  },
  vehicleTypes: [{ id: 'float', shape: 'van', length: 5, width: 2, maxSpeed: 9, acceleration: 1, weight: 1, model: { file: 'float.glb', scale: 1 } }],
  roadTypes: [{ id: 'wide', lanes: { forward: 2, backward: 2 }, laneWidth: 3, median: 1, shoulder: 0, sidewalk: 2, priority: 4, isRail: false }],
  backdrops: [{ id: 'level', file: 'level.glb', position: at(0, 0), scale: 1, folder: 'art' }],
  paths: [
    { id: 'drive', join: 'x', speedLimit: 9, cornerRadius: 8, access: { classes: ['car', 'van'], topSpeed: { min: 1, max: 90 } }, waypoints: [
      { ...at(90, 70), id: 'start', speed: 8 }, { ...at(60, 60), id: 'bend', handle: at(-6, -4), backRatio: 1, wait: 1, stayWeight: 1 }] },
    { id: 'spur', fork: { from: 'bend', weight: 1 }, parking: { density: 0.5 }, waypoints: [at(30, 70)] },
    { id: 'ring', closed: true, waypoints: [at(-90, 30), at(-30, 30), at(-60, 70)] },
    { id: 'walk', footpath: true, waypoints: [at(-40, -20), at(-40, 40)] },
  ],
  crossings: [{ id: 'lights', position: at(-60, 30), heading: 0, size: 12, signal: { offset: 2, phases: [{ go: ['east', 'west'], green: 5 }] } }],
  nodes: [
    node('x', 0, 0, {
      control: 'signal', crosswalks: true, majorArms: ['west', 'east'], bans: [{ from: 'drive', to: 'west' }],
      connections: [{ from: 'west', lane: 0, to: [{ arm: 'east', lane: 0 }] }],
      signal: { offset: 0, actuated: true, phases: [
        { go: ['west', { from: 'east', to: 'west' }], walk: ['north'], green: 4, yellow: 2, allRed: 1 }, { go: ['north', 'drive'], green: 4 }] },
    }),
    node('w', -100, 0, { isEdge: true }), node('e', 100, 0, { elevation: 0 }), node('n', 0, -100), node('level-crossing', 0, -60),
    node('depot', -140, -60), node('terminus', 140, -60, { blockSignal: true }),
  ],
  roads: [
    road('west', 'w', 'x', { type: 'wide', laneAccess: [{ direction: 'backward', lane: 0, classes: ['bus'] }] }),
    road('east', 'e', 'x', { speedLimit: 12, parking: { density: 0.5, side: 'left' }, startDirection: at(-1, 0.2), endDirection: at(-1, -0.2) }),
    road('north', 'level-crossing', 'x', { lanes: { forward: 1, backward: 1 } }), road('far', 'n', 'level-crossing'),
    road('up', 'depot', 'level-crossing', { type: 'double-rail' }), road('down', 'level-crossing', 'terminus', { type: 'double-rail' }),
  ],
  buildings: [
    { id: 'home', position: at(-70, -22), heading: 10, outline: outline(), height: 9, use: 'home', capacity: 30 },
    { id: 'shed', position: at(40, -22), outline: outline() },
    { id: 'office', position: at(70, -22), outline: outline(), use: 'work', properties: [{ key: 'floor', value: 2 }] },
  ],
  spawners: [
    { id: 'cars', on: 'w', to: ['e', 'n'], interval: often, speed: { min: 9, max: 12 }, count: 9, maxAlive: 9, vehicles: ['sedan', { type: 'float', weight: 2 }], drivers: { calm: 1, aggressive: 1 } },
    { id: 'vans', on: 'drive', interval: often, start: 0, end: 60, lifetime: 30, waitsForCue: false },
    { id: 'people', on: 'walk', interval: often }, { id: 'crowd', on: 'e', pedestrians: true, interval: often }, { id: 'trains', on: 'depot', interval: often },
  ],
  stops: [{ id: 'first', position: at(-60, 10) }, { id: 'last', position: at(60, 6) }],
  lines: [{ id: 'one', stops: ['first', 'last'], runs: 'both-ways', vehicle: 'bus', headway: 20, dwell: 2, capacity: 9 }],
  heroes: [{ id: 'villain', position: at(80, -4), route: [at(-80, -2)], vehicle: 'truck', start: 1, speed: 12 }],
  volumes: [{ id: 'gate', position: at(-80, 0), size: { x: 20, y: 6, z: 20 } }],
  closures: [{ id: 'works', position: at(-50, 2), length: 15, lanes: 1, closed: false }],
  cues: [
    { id: 'soon', when: { on: 'time', at: 1 }, actions: [{ do: 'close', target: 'works' }, { do: 'force', target: 'x', phase: 1, after: 1 }] },
    { id: 'entry', when: { on: 'enter', volume: 'gate', who: 'vehicle', repeats: true }, actions: [{ do: 'rate', target: 'cars', scale: 2 }, { do: 'spawn', target: 'villain' }] },
  ],
  players: [{ id: 'me', position: at(20, -12), heading: 90, inCar: true }],
  bookmarks: [{ id: 'view', position: at(0, 60, 30), pitch: 20, fieldOfView: 40 }],
  folders: [{ id: 'art', folder: 'all' }, { id: 'all', hidden: false, locked: false }],
  variants: [{ id: 'night', name: 'Night', overrides: [
    { kind: 'settings', key: 'city.startHour', value: 23 },
    { kind: 'spawners', id: 'cars', key: 'interval', value: { min: 2, max: 9 } },
    { kind: 'spawners', id: 'vans', key: 'vehicles', value: [{ type: 'van', weight: 1 }] },
    { kind: 'nodes', id: 'x', key: 'signal', value: { phases: [{ go: [{ from: 'west', to: 'east' }], green: 9 }] } },
    { kind: 'cues', id: 'soon', key: 'actions', value: [{ do: 'stop', target: 'cars' }] },
  ] }],
  terrain: { cellSize: 2, tiles: [{ column: 1, row: 0, heights: Array.from({ length: 1024 }, (_, index) => (index % 5) / 10) }] },
}));
