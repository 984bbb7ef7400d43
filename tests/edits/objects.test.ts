import { produce } from 'immer';
import { describe, expect, it } from 'vitest';
import { copyObjects, parseClipping, writeClipping } from '../../app/edits/clipboard';
import { pasteObjects } from '../../app/edits/clipboard-paste';
import { deleteObjects, renameObject, setFlag } from '../../app/edits/objects';
import { addPhase, removePhase, setArmGoes } from '../../app/edits/signals';
import { addModelVehicle, setMixWeight, setModel } from '../../app/edits/vehicle-types';
import { createScene } from '../../app/scene/complete';
import type { ObjectRef, Scene } from '../../app/scene/types';
import { forkedScene } from './forked-scene';

const path = (id: string): ObjectRef => ({ kind: 'paths', id });
const clip = (scene: Scene, ...refs: ObjectRef[]) => parseClipping(writeClipping(copyObjects(scene, refs)))!;
const ground = ({ waypoints }) => waypoints.map(({ x, z }) => [x, z]);

describe('delete', () => {
  it("takes a path's spawners, and leaves its branches their shape", () => {
    const scene = deleteObjects(forkedScene, [path('main')]);
    expect(scene.spawners.map(({ id }) => id)).toEqual(['side-cars']);
    expect(scene.paths[0]).not.toHaveProperty('fork');
    expect(ground(scene.paths[0])).toEqual([
      [50, 0],
      [100, 40],
      [150, 0],
    ]);
    expect(scene.crossings).toBe(forkedScene.crossings);
  });

  it('takes a vehicle type out of mixes, and keeps built-in types', () => {
    const scene = deleteObjects(
      forkedScene,
      ['tram', 'bus'].map((id) => ({ kind: 'vehicleTypes', id })),
    );
    expect(scene.vehicleTypes).toEqual(createScene().vehicleTypes);
    expect(scene.spawners[0].vehicles).toEqual([{ type: 'bus', weight: 1 }]);
  });
});

it('ignores a blank name, and leaves no trace of a flag that is turned off', () => {
  expect(renameObject(forkedScene, path('main'), '  ')).toBe(forkedScene);
  const hidden = setFlag(forkedScene, [path('main')], 'hidden', true);
  expect(hidden.paths[0].hidden).toBe(true);
  expect(setFlag(hidden, [path('main')], 'hidden', false)).toStrictEqual(forkedScene);
});

describe('copy and paste', () => {
  it('remaps forks and joins inside the copy, and brings spawners and their own vehicle types', () => {
    const { scene, objects } = pasteObjects(createScene(), clip(forkedScene, path('main'), path('side')));
    const [main, side] = scene.paths;
    expect([side.fork.from, side.join]).toEqual([main.waypoints[1].id, main.waypoints[2].id]);
    expect(ground(main)).toEqual(ground(forkedScene.paths[0]));
    expect(scene.spawners.map(({ on }) => on)).toEqual([main.id, side.id]);
    expect(scene.vehicleTypes.at(-1)).toMatchObject({ id: scene.spawners[0].vehicles[0].type, length: 18 });
    expect(objects).toEqual([path(main.id), path(side.id)]);
  });

  it('detaches a branch from a host that was not copied', () => {
    const [side] = pasteObjects(createScene(), clip(forkedScene, path('side'))).scene.paths;
    expect([side.fork, side.join]).toEqual([undefined, undefined]);
    expect(ground(side)).toEqual([
      [50, 0],
      [100, 40],
      [150, 0],
    ]);
  });

  it('puts each copy beside the last, under a new name, and adds no second tram', () => {
    const clipping = clip(forkedScene, path('main'));
    const { scene } = pasteObjects(pasteObjects(forkedScene, clipping).scene, clipping);
    expect(scene.paths.slice(2).map((copy) => [copy.name, ground(copy)[0]])).toEqual([
      ['Main Street 2', [8, 8]],
      ['Main Street 3', [16, 16]],
    ]);
    expect(scene.vehicleTypes).toBe(forkedScene.vehicleTypes);
  });

  it('puts a lone spawner on the chosen path, on its own, or on a copy of its own', () => {
    const clipping = clip(forkedScene, { kind: 'spawners', id: 'cars' });
    expect(pasteObjects(forkedScene, clipping, 'side').scene.spawners[2].on).toBe('side');
    expect(pasteObjects(forkedScene, clipping).scene.spawners[2].on).toBe('main');
    expect(pasteObjects(forkedScene, clipping).scene.paths).toBe(forkedScene.paths);
    expect(pasteObjects(createScene(), clipping).scene.paths).toHaveLength(1);
  });

  it('makes a path of copied points', () => {
    const clipping = clip(forkedScene, { kind: 'waypoints', id: 'b' }, { kind: 'waypoints', id: 'c' });
    expect(pasteObjects(createScene(), clipping).scene.paths.map(ground)).toEqual([
      [
        [50, 0],
        [150, 0],
      ],
    ]);
  });

  it('passes over other text, and names the fault in a damaged clipping', () => {
    expect(parseClipping('Dear designer')).toBeUndefined();
    const text = writeClipping(copyObjects(forkedScene, [path('main')]));
    expect(() => parseClipping(text.replace('\\"on\\":\\"main', '\\"on\\":\\"gone'))).toThrow(
      /no path or node with the id "gone"/,
    );
  });

  it('refuses a copy that would make the scene too long to open', () => {
    const waypoints = Array.from({ length: 8 }, (_, z) => ({ x: z % 2 ? 90_000 : -90_000, y: 0, z }));
    const scene = createScene({ paths: [{ id: 'long', waypoints }] });
    expect(() => pasteObjects(scene, clip(scene, path('long')))).toThrow(/the limit is 2000 km/);
  });
});

describe('signals', () => {
  const { signal } = forkedScene.crossings[0];

  it('keeps single turns when an arm is switched', () => {
    const phase = produce(signal.phases[0], (draft) => {
      setArmGoes(draft, 'north', true);
      setArmGoes(draft, 'north', false);
    });
    expect(phase.go).toEqual(['east', { from: 'north', to: 'west' }]);
  });

  it('gives a new phase the arms that never go, and keeps the last phase', () => {
    expect(produce(signal, addPhase).phases[1]).toEqual({ go: ['south', 'west'], green: 12, yellow: 3, allRed: 1.5 });
    expect(produce(signal, (draft) => removePhase(draft, 0))).toBe(signal);
  });
});

describe('the car pool', () => {
  const added = (x: number, y: number, z: number) =>
    addModelVehicle(createScene(), '/cars/Milk Truck.glb', { x, y, z }).scene.vehicleTypes.at(-1);

  it('trusts a model in metres, and scales any other to a car', () => {
    expect(added(2, 2.5, 6)).toMatchObject({ name: 'Milk Truck', length: 6, model: { nose: '+z', scale: 1 } });
    expect(added(460, 150, 180)).toMatchObject({ length: 4.6, width: 1.8, model: { nose: '+x', scale: 0.01 } });
    expect(added(0.2, 0.2, 0.5).length).toBeCloseTo(4.6);
  });

  it("follows the model's nose and scale", () => {
    const size = { x: 1, y: 1, z: 3 };
    const type = produce(added(1, 1, 3), (draft) => setModel(draft, { ...draft.model, nose: '-x', scale: 2 }, size));
    expect(type).toMatchObject({ length: 2, width: 3.5, height: 2 });
  });

  it('merges the entries of a type that a mix names twice', () => {
    const spawner = {
      ...forkedScene.spawners[0],
      vehicles: ['bus', 'van', 'bus'].map((type) => ({ type, weight: 1 })),
    };
    expect(produce(spawner, (draft) => setMixWeight(draft, 'bus', 5)).vehicles).toEqual([
      { type: 'bus', weight: 5 },
      { type: 'van', weight: 1 },
    ]);
  });
});
