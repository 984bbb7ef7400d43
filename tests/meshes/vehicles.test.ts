import {
  Box3,
  BoxGeometry,
  BufferAttribute,
  Group,
  Mesh,
  MeshBasicMaterial,
  PerspectiveCamera,
  Triangle,
  Vector3,
} from 'three';
import { describe, expect, it } from 'vitest';
import { packMeshes } from '../../app/meshes/mesh';
import { vehicleMesh } from '../../app/meshes/vehicle-bodies';
import { paintOf } from '../../app/meshes/vehicle-paints';
import { PART } from '../../app/meshes/vehicle-parts';
import { BUILT_IN_VEHICLES, VEHICLE_SHAPES } from '../../app/scene/built-in-vehicles';
import { createScene } from '../../app/scene/complete';
import { flattenModel } from '../../renderer/models/flatten';
import { Fleet } from '../../renderer/viewport/vehicles/fleet';
import { POSE } from '../../sim/protocol/frame';

const boundsOf = (positions) => new Box3().setFromArray(positions);

describe.each(VEHICLE_SHAPES)('the built-in %s', (shape) => {
  const { positions } = packMeshes([vehicleMesh(shape)]);

  it('fills the room that the simulation gives it', () => {
    const { width, height, length } = BUILT_IN_VEHICLES[shape];
    const { min, max } = boundsOf(positions);
    expect([min.x, max.x, min.y, min.z, max.z]).toEqual(
      [-width / 2, width / 2, 0, -length / 2, length / 2].map((value) => expect.closeTo(value, 1)),
    );
    // A taxi's sign stands above its roof.
    expect(Math.abs(max.y - height)).toBeLessThan(0.2);
  });
});

describe.each(VEHICLE_SHAPES.filter((shape) => shape !== 'train'))('on the road, the %s', (shape) => {
  const { positions, tags } = packMeshes([vehicleMesh(shape)]);

  it('has brake lights behind and each indicator on its own side', () => {
    const boundsOfPart = (part) => boundsOf(positions.filter((_, at) => tags[Math.floor(at / 3)] === part));
    expect(boundsOfPart(PART.brake).max.z).toBeCloseTo(0.28 - BUILT_IN_VEHICLES[shape].length / 2);
    expect(Math.sign(boundsOfPart(PART.left).getCenter(new Vector3()).x)).toBe(1);
    expect(Math.sign(boundsOfPart(PART.right).getCenter(new Vector3()).x)).toBe(-1);
  });
});

it('paints cars in many colours and taxis in one', () => {
  const paints = (shape) => new Set(Array.from({ length: 40 }, (_, id) => paintOf(shape, id))).size;
  expect(paints('sedan')).toBeGreaterThan(7);
  expect(paints('taxi')).toBe(1);
});

describe('a model', () => {
  const box = (x, y, z) => new Mesh(new BoxGeometry(x, y, z), new MeshBasicMaterial());
  const bake = (root, fit) => flattenModel({ root, bounds: new Box3().setFromObject(root) }, fit);
  const boundsOfParts = (parts) => boundsOf(parts.flatMap(({ geometry }) => [...geometry.attributes.position.array]));

  it.each([
    ['+z', [0, 0, 1]],
    ['-z', [0, 0, -1]],
    ['+x', [1, 0, 0]],
    ['-x', [-1, 0, 0]],
  ])('with its nose at %s faces forward, centred and on the ground', (nose, axis) => {
    const [body, tip] = [axis[0] ? box(300, 100, 100) : box(100, 100, 300), box(10, 10, 10)];
    tip.position.fromArray(axis).multiplyScalar(145);
    const root = new Group().add(body, tip);
    root.position.set(700, -30, -200);
    const parts = bake(root, { nose, scale: 0.02 });
    const { min, max } = boundsOfParts(parts);
    expect([...min, ...max]).toEqual([-1, 0, -3, 1, 2, 3].map((value) => expect.closeTo(value)));
    expect(boundsOfParts([parts[1]]).min.z).toBeCloseTo(2.8);
  });

  it('is one part for each material, with mirrored nodes the right way out', () => {
    const [wheel, mirrored] = [box(1, 1, 1), box(1, 1, 1)];
    Object.assign(mirrored, { material: wheel.material }).scale.x = -1;
    const parts = bake(new Group().add(wheel, mirrored), { nose: '+z', scale: 1 });
    expect(parts).toHaveLength(1);
    const { index, attributes } = parts[0].geometry;
    for (let at = 0; at < index.count; at += 3) {
      const triangle = new Triangle().setFromAttributeAndIndices(attributes.position, ...index.array.slice(at, at + 3));
      expect(
        triangle.getMidpoint(new Vector3()).sub({ x: 0, y: 0.5, z: 0 }).dot(triangle.getNormal(new Vector3())),
      ).toBeCloseTo(0.5);
    }
  });

  it('keeps its shape when its positions are quantised', () => {
    const mesh = box(2, 2, 2);
    const quantised = Int16Array.from(mesh.geometry.attributes.position.array, (value) => value * 32767);
    mesh.geometry.setAttribute('position', new BufferAttribute(quantised, 3, true));
    expect(boundsOfParts(bake(mesh, { nose: '+z', scale: 3 })).max.toArray()).toEqual([3, 6, 3]);
  });
});

it('draws 10,000 vehicles in as many calls as 100', () => {
  const fleet = new Fleet();
  fleet.setTypes(createScene().vehicleTypes, new Map());
  const camera = new PerspectiveCamera();
  camera.position.y = 50;
  function drawn(count) {
    const ids = Uint32Array.from({ length: count }, (_, id) => id);
    const poses = new Float32Array(count * POSE.stride);
    // Every other one is far away.
    for (const id of ids) poses[id * POSE.stride + POSE.x] = (id % 2) * 5000;
    const types = Uint16Array.from(ids, (id) => (id >> 1) % VEHICLE_SHAPES.length);
    fleet.draw(
      { count, ids, types, typeIds: [...VEHICLE_SHAPES], lamps: new Uint8Array(count), poses },
      0,
      camera,
      800,
    );
    const counts = [];
    fleet.traverseVisible((object) => object.isInstancedMesh && counts.push(object.count));
    return { calls: counts.length, copies: counts.reduce((sum, copies) => sum + copies) };
  }
  // Eight bodies, the distant ones and the near ones' shadows.
  expect(drawn(100)).toEqual({ calls: 10, copies: 150 });
  expect(drawn(10_000)).toEqual({ calls: 10, copies: 15_000 });
});
