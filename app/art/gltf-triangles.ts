// The triangles of a glTF file's scene, in its own axes. Textures are never read.
import { Logger, Primitive, WebIO, type Accessor, type GLTF, type Node } from '@gltf-transform/core';
import { Matrix4 } from 'three/src/math/Matrix4.js';
import { Quaternion } from 'three/src/math/Quaternion.js';
import { Vector3 } from 'three/src/math/Vector3.js';
import { decodeDraco, expandMeshopt, type Bytes } from './gltf-compression';

/** With their index, these take about 600 MB. */
const MOST_TRIANGLES = 10_000_000;

export interface PlacedPrimitive {
  primitive: Primitive;
  matrix: Matrix4;
  /** Its index in the file. */
  material: number | undefined;
}

/** `buffers` holds the bytes of each of the file's own. */
export async function trianglesOf(source: GLTF.IGLTF, buffers: Bytes[]): Promise<Float32Array<ArrayBuffer>> {
  const placed = await placedPrimitives(source, buffers, false);
  const triangles = new Float32Array(9 * countOf(placed));
  const [xyz, point] = [[0, 0, 0], new Vector3()];
  let at = 0;
  for (const part of placed) {
    const positions = part.primitive.getAttribute('POSITION')!;
    for (const vertex of cornersOf(part)) {
      point.fromArray(positions.getElement(vertex, xyz)).applyMatrix4(part.matrix).toArray(triangles, at);
      at += 3;
    }
  }
  return triangles;
}

const countOf = (placed: PlacedPrimitive[]) => placed.reduce((sum, { primitive }) => sum + triangleCount(primitive), 0);

/** Unless `isWhole`, only the positions of a Draco mesh are decoded. */
export async function placedPrimitives(
  source: GLTF.IGLTF,
  buffers: Bytes[],
  isWhole: boolean,
): Promise<PlacedPrimitive[]> {
  const { asset, scene, scenes, nodes = [], meshes = [], accessors, bufferViews = [] } = source;
  await expandMeshopt(bufferViews, buffers);
  const document = await new WebIO().setLogger(new Logger(Logger.Verbosity.SILENT)).readJSON({
    json: {
      ...{ asset, scene, scenes, accessors, bufferViews },
      nodes: nodes.map(({ camera: _camera, skin: _skin, ...node }) => node),
      meshes: meshes.map(({ primitives }) => ({ primitives: primitives.map(({ material: _, ...rest }) => rest) })),
      buffers: buffers.map(({ byteLength }, index) => ({ byteLength, uri: `${index}` })),
    },
    resources: Object.fromEntries(buffers.entries()),
  });
  const root = document.getRoot();
  const materials = new Map<Primitive, number | undefined>();
  for (const [index, mesh] of root.listMeshes().entries()) {
    for (const [at, primitive] of mesh.listPrimitives().entries()) {
      materials.set(primitive, meshes[index].primitives[at].material);
      const decoded = await decodeDraco(meshes[index].primitives[at], bufferViews, buffers, isWhole);
      if (!decoded) continue;
      for (const [name, values] of decoded.attributes) {
        const type = primitive.getAttribute(name)!.getType();
        primitive.setAttribute(name, document.createAccessor().setType(type).setArray(values));
      }
      primitive.setIndices(document.createAccessor().setArray(decoded.corners)).setMode(Primitive.Mode.TRIANGLES);
    }
  }

  const definitions = new Map(root.listNodes().map((node, index) => [node, nodes[index]]));
  const allAccessors = root.listAccessors();
  const placed: PlacedPrimitive[] = [];
  (root.getDefaultScene() ?? root.listScenes().at(0))?.traverse((node) => {
    const primitives = node.getMesh()?.listPrimitives() ?? [];
    if (primitives.length === 0) return;
    for (const matrix of placementsOf(node, definitions.get(node)!, allAccessors))
      for (const primitive of primitives) placed.push({ primitive, matrix, material: materials.get(primitive) });
  });
  if (countOf(placed) > MOST_TRIANGLES) throw new Error(`It has more than ${MOST_TRIANGLES / 1e6} million triangles.`);
  return placed;
}

function placementsOf(node: Node, { extensions }: GLTF.INode, accessors: Accessor[]): Matrix4[] {
  const world = new Matrix4().fromArray(node.getWorldMatrix());
  const instancing = extensions?.EXT_mesh_gpu_instancing as { attributes: Record<string, number> } | undefined;
  if (!instancing) return [world];
  const { attributes } = instancing;
  return Array.from({ length: accessors[Object.values(attributes)[0]].getCount() }, (_, copy) => {
    const read = (name: string, otherwise: number[]) =>
      name in attributes ? accessors[attributes[name]].getElement(copy, otherwise) : otherwise;
    const [shift, size] = [read('TRANSLATION', [0, 0, 0]), read('SCALE', [1, 1, 1])].map((xyz) => new Vector3(...xyz));
    return new Matrix4().compose(shift, new Quaternion(...read('ROTATION', [0, 0, 0, 1])), size).premultiply(world);
  });
}

function triangleCount(primitive: Primitive): number {
  const positions = primitive.getAttribute('POSITION');
  if (!positions || primitive.getMode() < Primitive.Mode.TRIANGLES) return 0;
  const corners = (primitive.getIndices() ?? positions).getCount();
  return primitive.getMode() === Primitive.Mode.TRIANGLES ? Math.floor(corners / 3) : Math.max(0, corners - 2);
}

/** The vertices of its triangles, anticlockwise from the front once it is placed. */
export function cornersOf({ primitive, matrix }: PlacedPrimitive): Uint32Array {
  const indices = primitive.getIndices()?.getArray();
  const [count, mode, isMirrored] = [triangleCount(primitive), primitive.getMode(), matrix.determinant() < 0];
  const [isStrip, isFan] = [mode === Primitive.Mode.TRIANGLE_STRIP, mode === Primitive.Mode.TRIANGLE_FAN];
  const corners = new Uint32Array(3 * count);
  for (let triangle = 0; triangle < count; triangle++) {
    const first = isStrip || isFan ? triangle : 3 * triangle;
    const isReversed = isMirrored !== (isStrip && triangle % 2 === 1);
    for (let turn = 0; turn < 3; turn++) {
      const step = isReversed ? 2 - turn : turn;
      const corner = isFan && step === 0 ? 0 : first + step;
      corners[3 * triangle + turn] = indices ? indices[corner] : corner;
    }
  }
  return corners;
}
