import fc from 'fast-check';
import { expect, test } from 'vitest';
import { deleteObjects } from '../../app/edits/objects';
import { layoutScene } from '../../app/network/layout';
import { roadsAt } from '../../app/scene/lookup';
import { parseScene } from '../../app/scene/read';
import { writeScene } from '../../app/scene/write';
import { edit, redo, undo, useDocument } from '../../renderer/document/document';
import { useSelection } from '../../renderer/document/selection';
import { pathCommands } from '../../renderer/tools/path-commands';
import { roadCommands, roadModeCommand } from '../../renderer/tools/road-commands';
import { handlesOf } from '../../renderer/tools/select/handles';
import { setTool } from '../../renderer/tools/tool-state';
import { activeTool, at, feedback, HEIGHT, hint, line, scene, slope, WIDTH } from './hands';
import { crossroads, roadHands, twoPhases } from './road-hands';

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
const TOOLS = [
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

function perform(hands, { tools, commands }, { kind, from, to, keys, choice }) {
  const command = pick(commands, choice);
  if (kind === 'drag') hands.drag(pixelFor(hands, from), pixelFor(hands, to), keys);
  else if (kind === 'key') hands.key(pick(['Escape', 'Enter', 'Backspace', 'Undo'], choice));
  else if (kind === 'tool') setTool(pick(tools, choice));
  else if (kind === 'command') void (command.enabled() && command.run());
  else if (kind === 'undo') undo();
  else if (kind === 'redo') redo();
  else if (kind === 'delete') edit('Delete', (before) => deleteObjects(before, useSelection.getState().objects));
  else hands[kind](pixelFor(hands, from), keys);
}

/** Returns the names of the undo steps that were made. */
function fuzz(start, kit, numRuns) {
  const labels = new Set();
  const run = (view, onLevel, actions) => {
    const hands = roadHands(start, { tool: 'move', view, backdropAt: onLevel ? slope : undefined });
    const first = scene();
    try {
      for (const step of actions) {
        const before = scene();
        perform(hands, kit, step);
        expect(hint() + (feedback().readout ?? '')).toMatch(/^(?!.*(NaN|undefined)).+/);
        if (scene() === before) continue;
        expect(parseScene(writeScene(scene()))).toEqual(scene());
        expect(scene().nodes.filter(({ id }) => roadsAt(scene(), id).length === 0)).toEqual([]);
      }
    } finally {
      hands.controller.dispose();
    }
    for (const { label } of useDocument.getState().past) labels.add(label);
    while (useDocument.getState().past.length > 0) undo();
    expect(scene()).toBe(first);
  };
  const actions = fc.array(action, { minLength: 60, maxLength: 80 });
  fc.assert(fc.property(fc.constantFrom('angled', 'above', 'street'), fc.boolean(), actions, run), {
    seed: 1,
    numRuns,
    endOnFailure: true,
  });
  return [...labels];
}

test('random input always leaves a scene that can be reopened, and all of it can be undone', () => {
  expect(fuzz(start, { tools: TOOLS, commands: pathCommands }, 120)).toEqual(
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

test('so does random input among roads', () => {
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
  expect(fuzz(town, { tools, commands }, 40)).toEqual(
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
