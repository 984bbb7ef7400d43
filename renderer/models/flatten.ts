// Flattens a model's tree into one geometry per material, so that it can be instanced like a built-in body.
import { BufferAttribute, BufferGeometry, InstancedMesh, Matrix4, Mesh, Vector3, type Material } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { fitMatrix, type ModelFit } from '../../app/meshes/model-fit';
import type { Model } from './load';

export interface Part {
  geometry: BufferGeometry;
  material: Material;
}

const KEPT_ATTRIBUTES = ['normal', 'uv', 'uv1', 'color'];

export function flattenModel({ root, bounds }: Pick<Model, 'root' | 'bounds'>, fit: ModelFit): Part[] {
  const fitting = new Matrix4().fromArray(fitMatrix(bounds, fit));
  const groups = new Map<string, { material: Material; geometries: BufferGeometry[] }>();
  root.updateMatrixWorld(true);
  root.traverse((object) => {
    if (!(object instanceof Mesh)) return;
    for (const matrix of placementsOf(object)) {
      const geometry = flattenMesh(object, matrix.premultiply(fitting));
      const material = object.material as Material;
      const layout = Object.entries(geometry.attributes).map(([name, { itemSize }]) => name + itemSize);
      const key = [material.uuid, ...layout].join();
      if (!groups.has(key)) groups.set(key, { material, geometries: [] });
      groups.get(key)!.geometries.push(geometry);
    }
  });
  return [...groups.values()].map(({ material, geometries }) => ({ material, geometry: mergeGeometries(geometries) }));
}

/** The room that the flattened model takes. */
export function fittedSize({ bounds }: Pick<Model, 'bounds'>, fit: ModelFit) {
  const fitted = bounds.clone().applyMatrix4(new Matrix4().fromArray(fitMatrix(bounds, fit)));
  const { x: width, y: height, z: length } = fitted.getSize(new Vector3());
  return { width, height, length };
}

function placementsOf(mesh: Mesh): Matrix4[] {
  if (!(mesh instanceof InstancedMesh)) return [mesh.matrixWorld.clone()];
  return Array.from({ length: mesh.count }, (_, index) =>
    new Matrix4().fromArray(mesh.instanceMatrix.array, index * 16).premultiply(mesh.matrixWorld),
  );
}

/** Copies into floats, since a compressed model's small integers could not hold the moved values. */
function flattenMesh(mesh: Mesh, matrix: Matrix4): BufferGeometry {
  const { attributes, index } = mesh.geometry;
  const { count } = attributes.position;
  const flat = new BufferGeometry();
  const positions = new Float32Array(count * 3);
  const position = new Vector3();
  for (let vertex = 0; vertex < count; vertex++)
    mesh.getVertexPosition(vertex, position).toArray(positions, vertex * 3);
  flat.setAttribute('position', new BufferAttribute(positions, 3));
  for (const name of KEPT_ATTRIBUTES.filter((name) => name in attributes)) {
    const source = attributes[name];
    const { itemSize } = source;
    const values = Float32Array.from({ length: count * itemSize }, (_, at) =>
      source.getComponent(Math.floor(at / itemSize), at % itemSize),
    );
    flat.setAttribute(name, new BufferAttribute(values, itemSize));
  }
  const corners = index ? Array.from(index.array) : Array.from({ length: count }, (_, vertex) => vertex);
  // A mirrored node would otherwise be inside out.
  flat.setIndex(matrix.determinant() < 0 ? corners.reverse() : corners);
  return flat.applyMatrix4(matrix);
}
