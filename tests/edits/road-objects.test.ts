import { describe, expect, it } from 'vitest';
import { copyObjects, parseClipping, writeClipping } from '../../app/edits/clipboard';
import { pasteObjects } from '../../app/edits/clipboard-paste';
import { deleteObjects } from '../../app/edits/objects';
import { withLaneCount } from '../../app/edits/road-types';
import { createScene } from '../../app/scene/complete';
import { findById } from '../../app/scene/lookup';
import { hierarchyRows } from '../../renderer/hierarchy/rows';
import { townScene } from './town-scene';

const refs = (kind, ...ids) => ids.map((id) => ({ kind, id }));
const clip = (...objects) => parseClipping(writeClipping(copyObjects(townScene, objects.flat())))!;
const idsIn = (list) => list.map(({ id }) => id);

describe('copy and paste', () => {
  it("brings a junction's roads and spawners, and points all that was set by hand at the copies", () => {
    const { scene, objects } = pasteObjects(townScene, clip(refs('nodes', 'middle')));
    expect(objects).toEqual(refs('roads', 'west-1', 'east-1', 'north-1', 'south-1'));
    expect(findById(scene.nodes, 'middle-1')).toMatchObject({
      position: { x: 8, y: 0, z: 8 },
      majorArms: ['west-1', 'east-1'],
      bans: [{ from: 'north-1', to: 'east-1' }],
      connections: [{ from: 'west-1', lane: 1, to: [{ arm: 'north-1', lane: 0 }] }],
      signal: { phases: [{ go: ['west-1', 'east-1'] }, { go: ['north-1', { from: 'south-1', to: 'north-1' }] }] },
    });
    expect(scene.spawners[1]).toMatchObject({ on: 'w-1', to: ['e-1', 'n-1'] });
    expect(scene.nodes.slice(0, townScene.nodes.length)).toEqual(townScene.nodes);
  });

  it('drops what names a road or a destination that was left behind', () => {
    const { scene } = pasteObjects(createScene(), clip(refs('roads', 'west', 'east')));
    const middle = findById(scene.nodes, 'middle-1');
    expect([middle.bans, middle.connections, middle.majorArms]).toEqual([undefined, undefined, ['west-1', 'east-1']]);
    expect(scene.spawners[0].to).toEqual(['e-1']);
  });

  it('brings the road between two nodes, and no other', () => {
    expect(idsIn(clip(refs('nodes', 'middle', 'n')).scene.roads)).toEqual(['north']);
  });

  it("adds a road's own type only where it is missing", () => {
    const clipping = clip(refs('roads', 'waterside'));
    expect(pasteObjects(townScene, clipping).scene.roadTypes).toBe(townScene.roadTypes);
    const { scene, objects } = pasteObjects(createScene(), clipping);
    expect(findById(scene.roadTypes, scene.roads[0].type).name).toBe('Quay');
    expect(objects).toEqual(refs('roads', 'waterside-1'));
  });

  it('keeps a path on a node that is copied with it, and frees it from one that is not', () => {
    const both = pasteObjects(createScene(), clip(refs('roads', 'east'), refs('paths', 'drive'))).scene;
    expect(both.paths[0].fork.from).toBe('e-1');
    expect(findById(both.nodes, 'e-1').bans).toEqual([{ from: 'east-1', to: 'drive-1' }]);
    const alone = pasteObjects(createScene(), clip(refs('paths', 'drive'))).scene;
    expect([alone.nodes, alone.paths[0].fork, alone.paths[0].waypoints[0].x]).toEqual([[], undefined, 120]);
  });

  it('puts a lone spawner on its own node or the chosen one, with its destinations', () => {
    const pasted = (onto) => pasteObjects(townScene, clip(refs('spawners', 'commuters')), onto).scene;
    expect(pasted(undefined).spawners[1]).toMatchObject({ on: 'w', to: ['e', 'n'] });
    expect(pasted('n').spawners[1]).toMatchObject({ on: 'n', to: ['e'] });
    expect(pasted('n').nodes).toBe(townScene.nodes);
  });

  it('makes a type of your own from a built-in one', () => {
    const { scene, objects } = pasteObjects(townScene, clip(refs('roadTypes', 'avenue')));
    expect(findById(scene.roadTypes, objects[0].id)).toMatchObject({ name: 'Avenue 2', median: 2 });
  });
});

describe('delete', () => {
  it("gives a deleted type's roads the most similar built-in one, with the lanes that they had", () => {
    const scene = deleteObjects(townScene, refs('roadTypes', 'quay', 'street'));
    expect(findById(scene.roads, 'waterside')).toMatchObject({ type: 'one-way', lanes: { forward: 2, backward: 0 } });
    expect(idsIn(scene.roadTypes)).toEqual(idsIn(createScene().roadTypes));
  });

  it('drops the bans that name a deleted path', () => {
    expect(findById(deleteObjects(townScene, refs('paths', 'drive')).nodes, 'e').bans).toBeUndefined();
  });
});

it('never leaves a road without a lane', () => {
  expect(withLaneCount({ forward: 2, backward: 0 }, 'forward', 0)).toEqual({ forward: 0, backward: 1 });
  expect(withLaneCount({ forward: 2, backward: 2 }, 'backward', 0)).toEqual({ forward: 2, backward: 0 });
});

it('lists plain joints and dead ends in the Hierarchy only when they are asked for', () => {
  const listed = (search, cursor) =>
    hierarchyRows(townScene, new Set(['nodes']), search, cursor).flatMap(({ ref }) =>
      ref?.kind === 'nodes' ? ref.id : [],
    );
  expect(listed('', 'root')).toEqual(['middle', 'e']);
  expect(listed('', 'nodes/s')).toEqual(['middle', 'e', 's']);
  expect(listed('harb', 'root')).toEqual(['harbour']);
});
