import fc from 'fast-check';
import isEqual from 'fast-deep-equal';
import { expect, test, vi } from 'vitest';
import { deleteObjects } from '../../app/edits/objects';
import { asPrefab } from '../../app/prefabs/prefab';
import { createScene } from '../../app/scene/complete';
import { SCENE_LISTS } from '../../app/scene/types';
import { baseOf } from '../../app/variants/views';
import { layoutScene } from '../../app/network/layout';
import { roadsAt } from '../../app/scene/lookup';
import { parseScene } from '../../app/scene/read';
import { writeScene } from '../../app/scene/write';
import { isEnabled } from '../../renderer/commands/run';
import { edit, redo, undo, useDocument } from '../../renderer/document/document';
import { select, useSelection } from '../../renderer/document/selection';
import { pickUp } from '../../renderer/prefabs/stamp-state';
import { TOOLS } from '../../renderer/tools/controller';
import { usePlaceOptions } from '../../renderer/tools/place/options';
import { useRoadOptions } from '../../renderer/tools/road/options';
import { useBrush } from '../../renderer/tools/terrain/brush-state';
import { FUZZ } from '../support/damage';
import { fullScene } from '../support/full-scene';
import { pathCommands } from '../../renderer/tools/path-commands';
import { roadCommands, roadModeCommand } from '../../renderer/tools/road-commands';
import { handlesOf } from '../../renderer/tools/select/handles';
import { setTool } from '../../renderer/tools/tool-state';
import { activeTool, at, feedback, HEIGHT, hint, line, scene, slope, WIDTH } from './hands';
import { crossroads, roadHands, twoPhases } from './road-hands';

let clipboard = '';
vi.stubGlobal('navigator', {
  platform: 'Linux',
  userAgent: '',
  clipboard: { writeText: (text) => void (clipboard = text), readText: () => clipboard },
});
const { commands: allCommands } = await import('../../renderer/commands/registry');

const start = {
  paths: [
    line('a', [
      [-80, 0],
      [0, 0],
      [80, 10],
    ]),
    line('b', [
      [20, -60],
      [20, 60, 4],
    ]),
  ],
  crossings: [{ id: 'lights', position: at([20, 2]) }],
  spawners: [{ id: 'cars', on: 'a', interval: { min: 3, max: 6 } }],
  backdrops: [{ id: 'level', file: 'level.glb' }],
};

const aim = fc.record({ x: fc.nat(WIDTH), y: fc.nat(HEIGHT), target: fc.nat(1000) }, { noNullPrototype: true });
const action = fc.record({
  kind: fc.constantFrom(
    ...'click click click click drag drag drag press move release doubleClick key tool tool command undo redo delete'.split(
      ' ',
    ),
  ),
  from: aim,
  to: aim,
  keys: fc.constantFrom({}, {}, {}, { shift: true }, { ctrl: true }),
  choice: fc.nat(1000),
});
const PATH_TOOLS = [
  'move',
  'move',
  'move',
  'rotate',
  'scale',
  'path',
  'path',
  'path',
  'spawner',
  'crossing',
  'complete-crossing',
  'view',
];
const pick = (list, choice) => list[choice % list.length];

/** A pixel chosen blindly hits little, so most are aimed at a handle, a gizmo or a lane. */
function pixelFor({ lens, gizmo }, { x, y, target }) {
  const project = (points) => points.filter((point) => lens.depthOf(point) > 0).map(lens.project);
  const groups = [
    [],
    project(handlesOf(scene(), useSelection.getState().objects, lens, true).map(({ point }) => point)),
    ['move', 'rotate', 'scale'].includes(activeTool()) ? (gizmo()?.parts.flatMap((part) => part.line) ?? []) : [],
    project(
      layoutScene(scene())
        .lanes.map(({ curve }) =>
          new Array(3)
            .fill(3 * Math.floor((y / (HEIGHT + 1)) * (curve.points.length / 3)))
            .map((first, axis) => curve.points[first + axis]),
        )
        .map(([x, y, z]) => ({ x, y, z })),
    ),
  ];
  return pick(pick(groups, target), x) ?? { x, y };
}

async function perform(hands, { tools, commands }, { kind, from, to, keys, choice }) {
  const command = pick(commands, choice);
  if (kind === 'drag') hands.drag(pixelFor(hands, from), pixelFor(hands, to), keys);
  else if (kind === 'key') hands.key(pick(['Escape', 'Enter', 'Backspace', 'Undo'], choice));
  else if (kind === 'tool') setTool(pick(tools, choice));
  else if (kind === 'command') await (isEnabled(command) && command.run());
  else if (kind === 'undo') undo();
  else if (kind === 'redo') redo();
  else if (kind === 'delete') edit('Delete', (before) => deleteObjects(before, useSelection.getState().objects));
  else hands[kind](pixelFor(hands, from), keys);
}

/** Returns the names of the undo steps that were made. */
async function fuzz(start, kit, runs) {
  const labels = new Set();
  const run = async (view, onLevel, actions) => {
    const hands = roadHands(start, { tool: 'move', view, backdropAt: onLevel ? slope : undefined });
    const first = scene();
    try {
      for (const step of actions) {
        const before = scene();
        await (kit.perform ?? perform)(hands, kit, step);
        expect(hint() + (feedback().readout ?? '')).toMatch(/^(?!.*(NaN|undefined)).+/);
        if (scene() === before) continue;
        const [base, reopened] = [baseOf(scene()), parseScene(writeScene(baseOf(scene())))];
        // The quick comparison is the stricter, and the slow one explains.
        if (!isEqual(reopened, base)) expect(reopened).toEqual(base);
        expect(scene().nodes.filter(({ id }) => roadsAt(scene(), id).length === 0)).toEqual([]);
      }
    } finally {
      hands.controller.dispose();
    }
    for (const { label } of useDocument.getState().past) labels.add(label);
    while (useDocument.getState().past.length > 0) undo();
    expect(baseOf(scene())).toBe(baseOf(first));
  };
  const actions = fc.array(action, { minLength: 60, maxLength: 80 });
  await fc.assert(fc.asyncProperty(fc.constantFrom('angled', 'above', 'street'), fc.boolean(), actions, run), {
    seed: FUZZ.seed,
    numRuns: runs * FUZZ.times,
    endOnFailure: true,
  });
  return [...labels];
}

test('random input always leaves a scene that can be reopened, and all of it can be undone', async () => {
  expect(await fuzz(start, { tools: PATH_TOOLS, commands: pathCommands }, 120)).toEqual(
    expect.arrayContaining([
      'Draw Path',
      'Connect Path',
      'Move Point',
      'Insert Point',
      'Rotate Path',
      'Scale Path',
      'Add Crossing',
    ]),
  );
});

test('so does random input among roads', async () => {
  const town = crossroads(
    {
      signal: twoPhases,
      bans: [{ from: 'drive', to: 'west' }],
      majorArms: ['west', 'east'],
      connections: [{ from: 'west', lane: 0, to: [{ arm: 'north', lane: 0 }] }],
    },
    {
      paths: [line('drive', [[60, 60]], { join: 'x' })],
      spawners: [{ id: 'cars', on: 'w', to: ['e', 'x'], interval: { min: 3, max: 6 } }],
    },
  );
  const tools = 'move move move move rotate scale road road road roundabout path spawner'.split(' ');
  const commands = [...roadCommands, roadModeCommand, roadModeCommand, ...pathCommands.slice(0, 4)];
  expect(await fuzz(town, { tools, commands }, 40)).toEqual(
    expect.arrayContaining([
      'Draw Road',
      'Add Roundabout',
      'Move Node',
      'Bend Road',
      'Split Road',
      'Reverse Road',
      'Delete',
    ]),
  );
});

/** These need a window, a dialog or a running simulation. Any other command, a new one too, is run at random. */
const NEEDS_WINDOW =
  /^(file|play|view|overlay|layout|help|compare|signals|routing|town|wave|bookmark)\.|^(edit\.rename|create\.(vehicle-model|backdrop)|terrain\.import|prefab\.(save|folder))$/;

test('and with every tool and every editing command, in a scene that has everything', async () => {
  const commands = allCommands.filter(({ id }) => !NEEDS_WINDOW.test(id));
  const [unusedTools, unusedCommands] = [new Set(Object.keys(TOOLS)), new Set(commands.map(({ id }) => id))];
  const prefab = { file: 'All.prefab.json', name: 'All', scene: asPrefab(createScene(fullScene())) };
  const objectsOf = (kind) => (kind === 'waypoints' ? scene().paths.flatMap((path) => path.waypoints) : scene()[kind]);
  const objectFor = ({ x, y }) => {
    const kind = pick([...SCENE_LISTS, 'waypoints', 'paths', 'roads', 'roads', 'nodes', 'nodes'], x);
    return objectsOf(kind).length > 0 ? [{ kind, id: pick(objectsOf(kind), y).id }] : [];
  };
  const run = (command) => (unusedCommands.delete(command.id), command.run());
  let turn = 0;
  async function performAny(hands, kit, step) {
    const { kind, from, to, keys, choice } = step;
    if (['tool', 'command', 'delete'].includes(kind) && choice % 3 > 0)
      select([...objectFor(from), ...(to.target % 3 === 0 ? objectFor(to) : [])]);
    if (kind === 'tool') {
      useBrush.setState({ kind: pick(['raise', 'lower', 'smooth', 'flatten'], from.x), cells: 6 });
      usePlaceOptions.setState({ use: pick(['home', 'work', 'shop', 'leisure'], from.x) });
      useRoadOptions.setState({ type: pick(scene().roadTypes, from.y).id });
      const tool = pick(kit.tools, turn++);
      if (tool === 'stamp') pickUp(prefab);
      else setTool(tool);
      unusedTools.delete(activeTool());
    } else if (kind === 'command') await run(pick(commands.filter(isEnabled), choice));
    else return perform(hands, kit, step);
    // Few selections allow some commands, so each also runs as soon as it can.
    for (const command of commands) if (unusedCommands.has(command.id) && isEnabled(command)) await run(command);
    if (kind === 'tool') hands.click(pixelFor(hands, from), keys);
  }
  await fuzz(fullScene(), { tools: Object.keys(TOOLS), commands, perform: performAny }, 14);
  expect([...unusedTools, ...unusedCommands]).toEqual([]);
});
