import { Document, NodeIO, type Material, type Primitive } from '@gltf-transform/core';
import { linearBytesOf, weldedPrimitive } from '../../app/meshes/gltf-primitive';
import type { Mesh } from '../../app/meshes/mesh';
import type { Town } from './props';

export function glbOf({ solids, paving, shadows }: Town): Promise<Uint8Array> {
  const document = new Document();
  document.createBuffer();
  const matt = (name: string) => document.createMaterial(name).setMetallicFactor(0);
  // Blended triangles are painted in order and leave no depth, so they can all lie at exactly y = 0.
  const mesh = document
    .createMesh('Town')
    .addPrimitive(primitiveOf(document, [solids], matt('Solid')))
    .addPrimitive(primitiveOf(document, [paving, shadows], matt('Ground').setAlphaMode('BLEND')));
  document.getRoot().setDefaultScene(document.createScene().addChild(document.createNode('Town').setMesh(mesh)));
  return new NodeIO().writeBinary(document);
}

/** It has no normals, which in glTF means flat shading and lets faces share their corners. */
function primitiveOf(document: Document, meshes: Mesh[], material: Material): Primitive {
  const positions = meshes.flatMap(({ corners }) => corners.map((value) => Math.round(value * 100) / 100));
  const colours = meshes
    .flatMap(({ finishes }) => finishes)
    .flatMap(({ colour, tag }) => [0, 1, 2].flatMap(() => [...linearBytesOf(colour), tag]));
  const corners = { POSITION: new Float32Array(positions), COLOR_0: new Uint8Array(colours) };
  return weldedPrimitive(document, corners).setMaterial(material);
}
