// For each kind of problem, scenes that have it and no other. `fix` is the fix's label, or none where there is no fix.
import type { ProblemCode } from '../../app/problems/problem';
import { backdrops, slab } from '../support/levels';
import { node, road } from '../support/random-roads';
import { path, spawner } from '../support/runs';

const at = (x, z, y = 0) => ({ x, y, z });
/** A path from "x,z x,z,y". */
export const line = (id, points, rest = {}) =>
  path(
    id,
    points.split(' ').map((point) => point.split(',').map(Number)),
    rest,
  );
const fed = (...paths) => ({ paths, spawners: paths.map(({ id }) => spawner(id, 10)) });
const main = line('main', '-100,0 100,0');
const sending = (rest) => ({ paths: [main], spawners: [spawner('main', 10, 10, rest)] });
const starring = (position, ...route) => ({ ...sending({}), heroes: [{ id: 'hero', position, route, start: 5 }] });
export const phase = (go, rest = {}) => ({ go, green: 20, ...rest });

export const crossing = (...phases) => ({
  ...fed(main, line('side', '0,-100 0,100')),
  crossings: [{ id: 'lights', position: at(0, 0), signal: { phases } }],
});
const ends = [node('w', -150, 0), node('e', 150, 0), node('n', 0, -150), node('s', 0, 150)];
export const junction = (...phases) => ({
  nodes: [...ends, node('x', 0, 0, phases.length ? { signal: { phases } } : { control: 'signal' })],
  roads: ends.map(({ id }) => road(id, 'x')),
});
const [across, down] = [['w-x', 'e-x'], ['n-x', 's-x']]; // prettier-ignore
const street = (rest = {}) => ({ nodes: ends.slice(0, 2), roads: [road('w', 'e', rest)] });
const beside = (nodes, ...roads) => ({ nodes: [...street().nodes, ...nodes], roads: [...street().roads, ...roads] });
const transit = (stops, rest = {}) => ({
  ...street(rest),
  stops: stops.map(([x, z], index) => ({ id: `stop-${index}`, position: at(x, z) })),
  lines: [{ id: 'line', stops: stops.map((_, index) => `stop-${index}`) }],
});
const town = (citizens, ...depths) => ({
  ...street(),
  settings: { city: { citizens } },
  buildings: depths.map((z) => ({ id: 'home', position: at(0, z), outline: [[0, 0], [9, 0], [9, 9]], use: 'home', capacity: 5 })), // prettier-ignore
});
const cueTo = (action, rest = {}) => ({ id: 'cue', actions: [{ do: action, target: 'from-main', ...rest }] });

export const CASES: Record<ProblemCode, Record<string, { scene: object; fix?: string }>> = {
  'head-on-overlap': {
    paths: { scene: fed(main, line('back', '90,0 -90,0')) },
    'one path': { scene: fed(line('back', '0,0 100,0 100,30 130,15 100,0.5 20,0.5')) },
    roads: {
      scene: {
        nodes: [...ends.slice(0, 2), node('a', 90, 0), node('b', -90, 0)],
        roads: [road('w', 'e', { type: 'one-way' }), road('a', 'b', { type: 'one-way' })],
      },
    },
  },
  'too-many-overlaps': {
    paths: {
      scene: {
        settings: { ambientVehicles: 1 },
        paths: Array.from({ length: 300 }, (_, copy) => line(`copy${copy}`, '0,0 100,0')),
      },
    },
  },
  'path-too-short': {
    'a dot': { scene: fed(line('dot', '0,0 0.2,0')), fix: 'Delete the Path' },
    'a tiny loop': {
      scene: fed(line('loop', '0,0 1,0 1,1', { closed: true })),
      fix: 'Delete the Path',
    },
  },
  'ends-almost-meet': {
    'two paths': { scene: fed(main, line('on', '102,1 200,0')), fix: 'Join Them' },
    'a path that overshoots': { scene: fed(main, line('on', '98,0 200,0')), fix: 'Join Them' },
    'a loop': { scene: fed(line('loop', '0,0 60,0 60,60 -60,60 -60,0 -2,0')), fix: 'Close the Loop' },
    'a path before a road': { scene: { ...street(), ...fed(line('in', '-250,0 -153,0')) }, fix: 'Join Them' },
    'a path after a road': { scene: { ...street(), ...fed(line('out', '153,0 250,0')) }, fix: 'Join Them' },
    'two roads': { scene: beside([node('a', 153, 0), node('b', 300, 0)], road('a', 'b')), fix: 'Join Them' },
    'a side road': { scene: beside([node('a', 0, 6), node('b', 0, 100)], road('a', 'b')), fix: 'Join Them' },
  },
  'no-junction': {
    crossed: { scene: beside(ends.slice(2), road('n', 's')), fix: 'Add a Junction' },
    'ending on it': { scene: beside([node('a', 0, 1), node('b', 0, 100)], road('a', 'b')), fix: 'Add a Junction' },
  },
  'no-way-on': {
    banned: {
      scene: {
        nodes: [...ends.slice(0, 2), node('x', 0, 0, { bans: [{ from: 'w-x', to: 'x-e' }] })],
        roads: [road('w', 'x'), road('x', 'e')],
      },
      fix: 'Allow Its Turns',
    },
  },
  'bend-too-tight': { path: { scene: fed(line('bend', '0,0 10,0 10,3 0,3')) } },
  'bend-too-tight-for-bus': {
    'a sharp corner': {
      scene: fed(line('bend', '0,0 100,0 20,50', { cornerRadius: 3 })),
      fix: 'Round Its Corners to 8 m',
    },
    'a hairpin': { scene: fed(line('bend', '0,0 100,0 100,7 0,7')), fix: 'Take Bus out of Its Spawner' },
    'a road': {
      scene: {
        nodes: [node('a', -60, 0), node('b', 0, 0), node('c', 0, 7), node('d', -60, 7)],
        roads: [
          road('a', 'b'),
          road('b', 'c', { startDirection: at(1, 0), endDirection: at(-1, 0) }),
          road('c', 'd'),
        ].map((each) => ({ ...each, type: 'one-way' })),
        spawners: [spawner('a', 10)],
      },
      fix: 'Take Bus out of Its Spawner',
    },
  },
  'gap-too-tight-for-bus': {
    paths: { scene: fed(main, line('back', '100,2.4 -100,2.4')), fix: 'Take Large Vehicles out of 2 Spawners' },
    'an alley': {
      scene: {
        ...street({ type: 'alley' }),
        vehicleTypes: [{ id: 'bus', width: 3.2 }],
        spawners: [spawner('w', 10), spawner('e', 10)],
      },
      fix: 'Take Bus out of 2 Spawners',
    },
  },
  'track-too-tight': {
    corner: {
      scene: {
        nodes: [ends[0], node('x', 0, 0), node('d', 0, 12)],
        roads: [road('w', 'x', { type: 'rail' }), road('x', 'd', { type: 'rail' })],
      },
    },
  },
  'grade-too-steep': {
    path: { scene: fed(line('hump', '0,0 40,0,16 80,0')), fix: 'Lower Its Top by 10.0 m' },
    road: {
      scene: {
        nodes: [node('a', -40, 0), { id: 'b', position: at(0, 0, 16), elevation: 16 }, node('c', 40, 0)],
        roads: [road('a', 'b'), road('b', 'c')],
      },
      fix: 'Lower Its Top by 10.0 m',
    },
  },
  'no-traffic': { path: { scene: { paths: [main] }, fix: 'Add a Spawner' } },
  'empty-mix': {
    path: { scene: sending({ vehicles: [{ type: 'bus', weight: 0 }] }), fix: 'Spawn All That May Drive Here' },
  },
  'no-open-lane': {
    path: {
      scene: { ...sending({ vehicles: ['van'] }), paths: [{ ...main, access: { classes: ['bus'] } }] },
      fix: 'Spawn All That May Drive Here',
    },
  },
  'empty-period': { path: { scene: sending({ start: 9, end: 5 }), fix: 'Remove the End Time' } },
  'no-way-out': {
    road: { scene: { ...street({ type: 'one-way' }), spawners: [spawner('e', 10)] }, fix: 'Delete the Spawner' },
  },
  'unreachable-destination': {
    driving: {
      scene: {
        ...beside([node('a', 0, 50), node('b', 0, 150)], road('a', 'b')),
        spawners: [spawner('w', 10, 10, { to: ['e', 'b'] })],
      },
      fix: 'Remove the Destination',
    },
    walking: {
      scene: {
        ...beside([node('a', 0, 500), node('b', 0, 650)], road('a', 'b')),
        spawners: [spawner('w', 10, 10, { to: ['b'], pedestrians: true })],
      },
      fix: 'Remove the Destination',
    },
  },
  'over-capacity': {
    path: { scene: { paths: [main], spawners: [spawner('main', 1)] }, fix: 'Send 28 a Minute' },
    'two that merge': {
      scene: {
        paths: [line('main', '-100,0 0,0 100,0'), line('ramp', '-100,40', { join: 'main.1' })],
        spawners: [spawner('main', 2.5), spawner('ramp', 2.5)],
      },
      fix: 'Send 28 a Minute',
    },
    crossing: {
      scene: { ...crossing(phase(['west']), phase(['north'])), spawners: [spawner('main', 3), spawner('side', 10)] },
      fix: 'Send 9.5 a Minute',
    },
    junction: { scene: { ...junction(), spawners: [spawner('w', 3)] }, fix: 'Send 8.5 a Minute' },
  },
  'idle-crossing': {
    crossing: { scene: { crossings: [{ id: 'lights', position: at(0, 0) }] }, fix: 'Delete the Crossing' },
  },
  'never-green': {
    crossing: { scene: crossing(phase(['north'], { yellow: 0 })), fix: 'Add a Phase for It' },
    'an arm': { scene: junction(phase(across), phase(['n-x'])), fix: 'Let It Go in Phase 2' },
    'a turn': { scene: junction(phase(down), phase(['e-x', { from: 'w-x', to: 'e-x' }])), fix: 'Let It Go in Phase 2' },
  },
  'crossing-greens': {
    crossing: { scene: crossing(phase(['north', 'west'], { yellow: 0 })), fix: 'Split Phase 1' },
    junction: { scene: junction(phase([...across, 'n-x']), phase(down)), fix: 'Split Phase 1' },
  },
  'yellow-too-short': {
    crossing: { scene: crossing(phase(['west'], { yellow: 2 }), phase(['north'])), fix: 'Lengthen the Yellow' },
    junction: {
      scene: junction(phase(across, { yellow: 1 }), phase(down, { yellow: 1 })),
      fix: 'Lengthen the Yellows',
    },
  },
  'broken-footpath': {
    railway: { scene: { ...street({ type: 'rail' }), paths: [line('foot', '0,-30 0,30', { footpath: true })] } },
  },
  'no-room-for-crosswalk': {
    road: {
      scene: {
        nodes: [ends[0], node('x', 0, 0, { crosswalks: true }), node('y', 2, 0)],
        roads: [road('w', 'x'), road('x', 'y')],
      },
      fix: 'Remove the Crosswalk',
    },
  },
  'no-walkway': {
    motorway: {
      scene: { ...street({ type: 'motorway' }), spawners: [spawner('w', 9, 9, { pedestrians: true })] },
      fix: 'Delete the Spawner',
    },
  },
  'line-too-short': { line: { scene: transit([[0, 6]]), fix: 'Delete the Line' } },
  'stop-unserved': {
    line: {
      scene: transit([
        [-90, 6],
        [0, 200],
        [90, 6],
      ]),
      fix: 'Take the Stop off the Line',
    },
  },
  'no-line-route': {
    line: {
      scene: transit(
        [
          [-90, 6],
          [90, 6],
        ],
        { type: 'one-way' },
      ),
      fix: 'Make the Line One-way',
    },
  },
  'closure-off-lane': {
    near: {
      scene: { ...fed(main), closures: [{ id: 'works', position: at(0, 20) }] },
      fix: 'Move It to the Nearest Lane',
    },
    far: { scene: { ...fed(main), closures: [{ id: 'works', position: at(0, 200) }] }, fix: 'Delete the Closure' },
  },
  'cue-without-actions': { cue: { scene: { cues: [{ id: 'idle' }] }, fix: 'Delete the Cue' } },
  'cue-name-twice': {
    cues: {
      scene: { ...fed(main), cues: ['a', 'b'].map((id) => ({ ...cueTo('stop'), id, name: 'Halt' })) },
      fix: 'Number the Second',
    },
  },
  'nothing-to-force': {
    'no signal': { scene: { ...street(), cues: [cueTo('force', { target: 'w' })] } },
    'no such phase': {
      scene: {
        ...junction(),
        cues: [{ id: 'cue', actions: [0, 9].map((phase) => ({ do: 'force', target: 'x', phase })) }],
      },
      fix: 'Remove the Action',
    },
  },
  'never-started': {
    spawner: { scene: sending({ waitsForCue: true }), fix: 'Run It from the Start' },
    hero: {
      scene: { ...sending({}), heroes: [{ id: 'hero', position: at(0, 0), route: [at(80, 0)] }] },
      fix: 'Send It at the Start',
    },
  },
  'already-running': { spawner: { scene: { ...fed(main), cues: [cueTo('start')] }, fix: 'Make It Wait for the Cue' } },
  'no-hero-route': {
    'off the lanes': { scene: starring(at(0, 60), at(80, 0)), fix: 'Delete the Hero' },
    'no points': { scene: starring(at(0, 0)), fix: 'Delete the Hero' },
    'a point behind it': { scene: starring(at(0, 0), at(-60, 0), at(80, 0)), fix: 'Remove the Point' },
  },
  'no-homes': { town: { scene: town(5), fix: 'Lower Citizens to 0' } },
  'too-few-homes': { town: { scene: town(6, 20), fix: 'Lower Citizens to 5' } },
  'place-far-from-road': { town: { scene: town(5, 200) } },
  'through-wall': {
    path: { scene: { ...fed(main), backdrops }, boxes: [slab(0), { at: [0, 5, 0], size: [20, 10, 20] }] },
    road: { scene: { ...street(), backdrops }, boxes: [{ at: [0, 5, 0], size: [20, 10, 20] }] },
  },
  'above-backdrop': {
    path: { scene: { ...fed(main), backdrops }, boxes: [slab(-2)], fix: 'Drop onto the Backdrop' },
    roads: { scene: { ...junction(), backdrops }, boxes: [slab(-2)], fix: 'Drop onto the Backdrop' },
  },
  'under-backdrop': {
    path: { scene: { ...fed(main), backdrops }, boxes: [slab(2)], fix: 'Lift onto the Backdrop' },
    roads: { scene: { ...junction(), backdrops }, boxes: [slab(9)], fix: 'Lift onto the Backdrop' },
  },
  'in-plain-sight': {
    spawner: { scene: { ...fed(main), players: [{ id: 'player', position: at(-90, 20) }] } },
    'end of a path': { scene: { ...fed(main), bookmarks: [{ id: 'shot', position: at(100, -40, 2) }] } },
  },
  'missing-model': {
    backdrop: { scene: { backdrops: [{ id: 'level', file: 'gone.glb' }] }, fix: 'Delete the Backdrop' },
    vehicle: { scene: { vehicleTypes: [{ id: 'van', model: { file: 'gone.glb' } }] }, fix: 'Use the Built-in Body' },
  },
};
