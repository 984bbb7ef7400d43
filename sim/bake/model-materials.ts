// What core glTF can say of a model's material.
import type { Document, GLTF, Material, Texture, vec3, vec4 } from '@gltf-transform/core';
import { Matrix3 } from 'three/src/math/Matrix3.js';

interface Transform {
  offset?: number[];
  rotation?: number;
  scale?: number[];
  texCoord?: number;
}

const slotsOf = (source: GLTF.IMaterial | undefined) => ({
  BaseColor: source?.pbrMetallicRoughness?.baseColorTexture,
  MetallicRoughness: source?.pbrMetallicRoughness?.metallicRoughnessTexture,
  Normal: source?.normalTexture,
  Emissive: source?.emissiveTexture,
  Occlusion: source?.occlusionTexture,
});

/** The first texture's coordinates are the only ones kept, with its transform applied to them. */
export function uvMappingOf(source: GLTF.IMaterial | undefined): { set: number; matrix: Matrix3 } {
  const first = Object.values(slotsOf(source)).find(Boolean);
  const transform = (first?.extensions?.KHR_texture_transform ?? {}) as Transform;
  const { offset = [0, 0], rotation = 0, scale = [1, 1], texCoord = first?.texCoord ?? 0 } = transform;
  const matrix = new Matrix3().makeTranslation(offset[0], offset[1]).multiply(new Matrix3().makeRotation(-rotation));
  return { set: texCoord, matrix: matrix.multiply(new Matrix3().makeScale(scale[0], scale[1])) };
}

export function copyMaterial(
  document: Document,
  json: GLTF.IGLTF,
  index: number,
  textureOf: (index: number) => Texture | null,
): Material {
  const source = json.materials![index];
  const { baseColorFactor = [1, 1, 1, 1], metallicFactor = 1, roughnessFactor = 1 } = source.pbrMetallicRoughness ?? {};
  const material = document
    .createMaterial(source.name)
    .setBaseColorFactor(baseColorFactor as vec4)
    .setMetallicFactor(metallicFactor)
    .setRoughnessFactor(roughnessFactor)
    .setEmissiveFactor((source.emissiveFactor ?? [0, 0, 0]) as vec3)
    .setAlphaMode(source.alphaMode ?? 'OPAQUE')
    .setAlphaCutoff(source.alphaCutoff ?? 0.5)
    .setDoubleSided(source.doubleSided ?? false);
  const slots = slotsOf(source);
  const keptSet = Object.values(slots).find(Boolean)?.texCoord ?? 0;
  for (const name of Object.keys(slots) as (keyof typeof slots)[]) {
    const slot = slots[name];
    if (!slot || (slot.texCoord ?? 0) !== keptSet) continue;
    const info = material[`set${name}Texture`](textureOf(slot.index))[`get${name}TextureInfo`]();
    const { wrapS, wrapT, magFilter, minFilter } = json.samplers?.[json.textures![slot.index].sampler ?? -1] ?? {};
    info?.setMagFilter(magFilter ?? null).setMinFilter(minFilter ?? null);
    if (wrapS) info?.setWrapS(wrapS);
    if (wrapT) info?.setWrapT(wrapT);
  }
  return material;
}
