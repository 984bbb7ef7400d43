import { describe, expect, test } from 'vitest';
import { deleteObjects } from '../../app/edits/objects';
import { degreesApart, outwardOf } from '../../app/edits/roads/lines';
import { retypeRoads } from '../../app/edits/roads/reshape';
import { roadsAt } from '../../app/scene/lookup';
import { edit, undo } from '../../renderer/document/document';
import { setTool } from '../../renderer/tools/tool-state';
import { at, choose, feedback, scene, selected, slope, undoSteps } from './hands';
import {
  armsNear,
  crossroads,
  node,
  nodeOf,
  notices,
  placeOf,
  pointsAlong,
  road,
  roadHands,
  roadOf,
  run,
  strayOf,
  street,
  twoPhases,
} from './road-hands';

const moving = (source, options = {}) => roadHands(source, { tool: 'move', ...options });
const jointed = {
  nodes: [node('w', [-120, 0]), node('j', [-40, 0]), node('k', [40, 0]), node('e', [120, 0])],
  roads: [road('a', 'w', 'j'), road('b', 'j', 'k'), road('c', 'e', 'k')],
};
const kinkAt = (id) => 180 - degreesApart(...roadsAt(scene(), id).map((one) => outwardOf(scene(), one, id)));
const remove = (kind, ...ids) =>
  edit('Delete', (before) =>
    deleteObjects(
      before,
      ids.map((id) => ({ kind, id })),
    ),
  );
const cars = (on, to) => ({ id: 'cars', name: 'Cars', on, to, interval: { min: 3, max: 6 } });

describe('selecting', () => {
  test('by a click, a double click and a box', () => {
    const hands = moving(jointed);
    hands.move([-70, 3]);
    expect(feedback().hovered).toEqual({ kind: 'roads', id: 'a' });
    hands.click([-40, 0]);
    expect(selected()).toEqual(['j']);
    hands.doubleClick([60, 2]);
    expect(selected().sort()).toEqual(['a', 'b', 'c']);
    hands.click([0, 60]);
    hands.drag([-50, -20], [50, 20]);
    expect(selected()).toEqual(['b', 'j', 'k']);
  });

  test('a run stops at a junction, and a bridge hides the road below it', () => {
    const { nodes, roads } = crossroads();
    const hands = moving({
      nodes: [...nodes, node('p', [50, -50, 6]), node('q', [50, 50, 6])],
      roads: [...roads, road('bridge', 'p', 'q')],
    });
    hands.doubleClick([-30, 2]);
    expect(selected()).toEqual(['west']);
    hands.click([52, 0]);
    expect(selected()).toEqual(['bridge']);
  });
});

describe('dragging a node', () => {
  test('smooth joints stay smooth, and the road beyond them stays put', () => {
    const hands = moving(jointed);
    const far = roadOf('c');
    hands.drag([-40, 0], [-40, 30]);
    expect([placeOf(nodeOf('j')), undoSteps()]).toEqual([[-40, 30], ['Move Node']]);
    expect(Math.max(kinkAt('j'), kinkAt('k'))).toBeLessThan(0.2);
    expect(roadOf('c')).toBe(far);
  });

  test('straight streets stay straight at a junction, which keeps its settings', () => {
    const hands = moving(crossroads({ signal: twoPhases }));
    const before = scene();
    hands.drag([0, 0], [15, 20]);
    expect(scene().roads).toEqual(before.roads);
    expect([placeOf(nodeOf('x')), nodeOf('x').signal, notices()]).toEqual([[15, 20], before.nodes[0].signal, '']);
  });

  test('it lands on the surface and keeps its elevation, which the Y arrow changes', () => {
    const hands = moving(
      { ...street, nodes: [node('w', [-100, 0, -10]), node('e', [20, 0, 8], { elevation: 6 })] },
      { view: 'angled', backdropAt: slope },
    );
    hands.drag([20, 0, 8], [60, 30, 12]);
    expect([placeOf(nodeOf('e')), nodeOf('e').elevation]).toEqual([[60, 30, 12], 6]);
    const grip = hands.gizmo().reach * 0.8;
    hands.drag([60, 30, 12 + grip], [60, 30, 15 + grip]);
    expect([placeOf(nodeOf('e')), nodeOf('e').elevation]).toEqual([[60, 30, 15], 9]);
  });

  const withSpur = {
    nodes: [...street.nodes, node('p', [0, 80]), node('q', [0, 30], { name: 'Gate' })],
    roads: [...street.roads, road('spur', 'p', 'q')],
    spawners: [cars('p', ['q'])],
  };

  test('dropped on a road it joins it, and on a node it merges, with its name and its traffic', () => {
    const hands = moving(withSpur);
    hands.drag([0, 30], [10, 1]);
    expect(armsNear([10, 0])).toBe(3);
    undo();
    hands.drag([0, 30], [100, 0]);
    expect([roadOf('spur').to, nodeOf('e').name, scene().spawners[0].to, selected(), notices()]).toEqual([
      'e',
      'Gate',
      ['e'],
      ['e'],
      '',
    ]);
  });

  test('a merge that has two signal plans says that one went', () => {
    const { nodes, roads } = crossroads({ signal: twoPhases });
    const other = node('q', [60, 50], { name: 'Gate', signal: { phases: [{ go: ['spur'], green: 5 }] } });
    moving({ nodes: [...nodes, node('p', [100, 80]), other], roads: [...roads, road('spur', 'p', 'q')] }).drag(
      [60, 50],
      [0, 0],
    );
    expect(nodeOf('x').signal.phases).toHaveLength(3);
    expect(notices()).toContain('Gate lost its signal plan.');
  });
});

describe('bending', () => {
  test('by the middle it passes through the cursor, its neighbours follow, and Straighten undoes it', () => {
    const hands = moving(jointed);
    const before = scene().roads;
    choose('roads', 'b');
    hands.drag([0, 0], [0, 15]);
    expect(strayOf([at([0, 15])])).toBeLessThan(0.1);
    expect(Math.max(kinkAt('j'), kinkAt('k'))).toBeLessThan(0.2);
    choose('roads', 'a', 'b', 'c');
    run('road.straighten');
    expect(scene().roads).toEqual(before);
  });

  test('by a direction handle', () => {
    const hands = moving(street);
    choose('roads', 'main');
    hands.drag([-100 / 3, 0], [-50, 50]);
    expect(roadOf('main')).toMatchObject({
      startDirection: { x: 0.707, y: 0, z: 0.707 },
      endDirection: { x: 1, y: 0, z: 0 },
    });
  });

  test('a turned or a reversed road keeps its shape', () => {
    const hands = moving({ ...street, roads: [road('main', 'w', 'e', { startDirection: at([1, 1]) })] });
    const before = pointsAlong(scene());
    choose('roads', 'main');
    run('road.reverse');
    expect([roadOf('main').from, strayOf(before) < 0.01]).toEqual(['e', true]);
    setTool('rotate');
    const { reach } = hands.gizmo();
    hands.drag([0, reach], [reach, 0]);
    expect(strayOf(before.map(({ x, z }) => at([z, -x])))).toBeLessThan(0.1);
  });
});

describe('commands', () => {
  test('a split is healed by deleting its joint', () => {
    moving(crossroads({ bans: [{ from: 'west', to: 'north' }] }));
    const before = scene();
    choose('roads', 'west');
    run('road.split');
    expect([armsNear([-50, 0]), nodeOf('x').bans]).toEqual([2, [{ from: 'road-1', to: 'north' }]]);
    remove('nodes', ...selected());
    expect([scene(), notices()]).toEqual([before, '']);
  });

  test('a run heals over several joints at once, and says which name it could not keep', () => {
    const [a, b, c] = jointed.roads;
    moving({ ...jointed, roads: [{ ...a, name: 'High Street' }, { ...b, name: 'Low Street' }, c] });
    remove('nodes', 'j', 'k');
    expect(scene().roads).toEqual([{ id: 'a', name: 'High Street', from: 'w', to: 'e', type: 'street' }]);
    expect(notices()).toContain('Low Street is now part of High Street');
  });

  test('deleting a junction takes its roads and their nodes, and tells of the spawner', () => {
    moving(crossroads({}, { spawners: [cars('w', ['e'])] }));
    remove('nodes', 'x');
    expect([scene().nodes, scene().roads, scene().spawners]).toEqual([[], [], []]);
    expect(notices()).toContain('Cars went with the node that it stood on.');
  });

  test('deleting an arm keeps the rest of the settings, and tells what went', () => {
    moving(
      crossroads(
        {
          name: 'Cross',
          signal: twoPhases,
          bans: [
            { from: 'west', to: 'north' },
            { from: 'east', to: 'south' },
          ],
        },
        { spawners: [cars('w', ['n', 's'])] },
      ),
    );
    remove('roads', 'north');
    expect([nodeOf('x').bans, nodeOf('x').signal.phases[1].go, scene().spawners[0].to]).toEqual([
      [{ from: 'east', to: 'south' }],
      ['south'],
      ['s'],
    ]);
    expect(notices()).toBe(
      'Cross lost part of its signal plan and a banned turn. Cars lost a destination. Undo brings it all back.',
    );
  });

  test('retyping keeps connections while their lanes last', () => {
    const connections = [0, 1].map((lane) => ({ from: 'west', lane, to: [{ arm: 'east', lane: 0 }] }));
    const source = crossroads({ connections });
    moving({ ...source, roads: source.roads.map((one) => ({ ...one, type: 'avenue' })) });
    edit('Retype', (before) => retypeRoads(before, ['west'], 'boulevard'));
    expect([nodeOf('x').connections, notices()]).toEqual([connections, '']);
    edit('Retype', (before) => retypeRoads(before, ['west'], 'street'));
    expect(nodeOf('x').connections).toEqual([connections[0]]);
    expect(notices()).toContain('lost a lane connection');
  });

  test('merge, raise and lower', () => {
    moving(jointed);
    choose('nodes', 'j', 'k');
    run('road.merge');
    run('road.raise', 3);
    run('road.lower');
    expect([scene().roads.map(({ id }) => id), placeOf(nodeOf('k')), nodeOf('k').elevation]).toEqual([
      ['a', 'c'],
      [40, 0, 4],
      4,
    ]);
  });
});
