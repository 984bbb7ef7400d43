// A designer's model as one mesh of core glTF, fitted to its type. Only its surfaces and their looks are copied.
import { ImageUtils, type GLTF, type Material, type Primitive, type Texture } from '@gltf-transform/core';
import { Box3 } from 'three/src/math/Box3.js';
import { Matrix3 } from 'three/src/math/Matrix3.js';
import { Matrix4 } from 'three/src/math/Matrix4.js';
import { Vector3 } from 'three/src/math/Vector3.js';
import type { Bytes } from '../../app/art/gltf-compression';
import { cornersOf, placedPrimitives, type PlacedPrimitive } from '../../app/art/gltf-triangles';
import { weldedPrimitive, type Corners } from '../../app/meshes/gltf-primitive';
import { fitMatrix } from '../../app/meshes/model-fit';
import { displayName } from '../../app/scene/lookup';
import type { VehicleType } from '../../app/scene/types';
import { copyMaterial, uvMappingOf } from './model-materials';
import type { Stage } from './stage';
import type { Costume } from './wardrobe';

export interface ModelFile {
  json: GLTF.IGLTF;
  buffers: Bytes[];
  /** By image, the bytes of each that is not in a buffer. */
  images: (Bytes | undefined)[];
}

/** `onLoss` hears of a texture that core glTF cannot hold. */
export async function costumeOfModel(
  stage: Stage,
  type: VehicleType,
  model: ModelFile,
  onLoss: () => void,
): Promise<Costume> {
  const { file } = type.model!;
  const { json, buffers } = model;
  const placed = (await placedPrimitives(structuredClone(json), [...buffers], true)).filter(
    (part) => cornersOf(part).length > 0,
  );
  const bounds = new Box3();
  for (const part of placed) bounds.union(new Box3().setFromArray(cornersIn(part, part.matrix, json).POSITION));
  if (bounds.isEmpty()) throw new Error('It holds no meshes.');
  const fit = new Matrix4().fromArray(fitMatrix(bounds, type.model!));

  function textureOf(index: number): Texture | null {
    const source = json.textures![index].source;
    return stage.once(`image ${source} ${file}`, () => {
      const view = json.bufferViews?.[json.images?.[source ?? -1]?.bufferView ?? -1];
      const bytes = view
        ? buffers[view.buffer].subarray(view.byteOffset).subarray(0, view.byteLength)
        : model.images[source ?? -1];
      const mimeType = bytes && ImageUtils.getMimeType(bytes);
      if (mimeType) return stage.document.createTexture().setMimeType(mimeType).setImage(bytes);
      onLoss();
      return null;
    });
  }
  const materialOf = (index: number | undefined, hasUvs: boolean): Material | null =>
    index === undefined
      ? null
      : stage.once(`material ${index} ${hasUvs} ${file}`, () =>
          copyMaterial(stage.document, json, index, hasUvs ? textureOf : () => null),
        );
  const primitives = placed.map((part): Primitive => {
    const corners = cornersIn(part, fit.clone().multiply(part.matrix), json);
    stage.count(corners.POSITION.length / 9);
    return weldedPrimitive(stage.document, corners).setMaterial(materialOf(part.material, 'TEXCOORD_0' in corners));
  });
  const { max } = bounds.applyMatrix4(fit);
  return { name: displayName(type), mesh: stage.mesh(displayName(type), primitives), reach: max.length() };
}

function cornersIn(part: PlacedPrimitive, matrix: Matrix4, json: GLTF.IGLTF): Corners {
  const indices = cornersOf(part);
  function read(name: string, size: number, change: (element: number[]) => number[]) {
    const accessor = part.primitive.getAttribute(name);
    if (!accessor) return undefined;
    const values = new Float32Array(size * indices.length);
    indices.forEach((vertex, at) => values.set(change(accessor.getElement(vertex, [])), size * at));
    if (!values.every(Number.isFinite)) throw new Error('Its meshes are damaged.');
    return values;
  }
  const [point, turn] = [new Vector3(), new Matrix3().getNormalMatrix(matrix)];
  const mapping = uvMappingOf(json.materials?.[part.material ?? -1]);
  const colours = read('COLOR_0', 4, ([red, green, blue, opacity = 1]) => [red, green, blue, opacity]);
  const NORMAL = read('NORMAL', 3, (xyz) =>
    point.fromArray(xyz).applyNormalMatrix(turn).length() ? point.toArray() : [0, 1, 0],
  );
  const TEXCOORD_0 = read(`TEXCOORD_${mapping.set}`, 2, ([u, v]) =>
    point.set(u, v, 1).applyMatrix3(mapping.matrix).toArray().slice(0, 2),
  );
  return {
    POSITION: read('POSITION', 3, (xyz) => point.fromArray(xyz).applyMatrix4(matrix).toArray())!,
    ...(NORMAL && { NORMAL }),
    ...(TEXCOORD_0 && { TEXCOORD_0 }),
    ...(colours && { COLOR_0: new Uint8Array(new Uint8ClampedArray(colours.map((share) => 255 * share))) }),
  };
}
