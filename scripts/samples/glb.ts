import { Document, NodeIO, type Material, type Primitive } from '@gltf-transform/core';
import { Color } from 'three';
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
  const positions: number[] = [];
  const colours: number[] = [];
  const indices: number[] = [];
  const known = new Map<string, number>();
  for (const { corners, finishes } of meshes) {
    for (let at = 0; at < corners.length; at += 3) {
      const { colour, tag } = finishes[Math.floor(at / 9)];
      const position = corners.slice(at, at + 3).map((value) => Math.round(value * 100) / 100);
      const key = [...position, colour, tag].join();
      if (!known.has(key)) {
        known.set(key, known.size);
        positions.push(...position);
        colours.push(...new Color(colour).toArray().map((linear) => Math.round(linear * 255)), tag);
      }
      indices.push(known.get(key)!);
    }
  }
  const accessor = () => document.createAccessor();
  return document
    .createPrimitive()
    .setMaterial(material)
    .setAttribute('POSITION', accessor().setType('VEC3').setArray(new Float32Array(positions)))
    .setAttribute('COLOR_0', accessor().setType('VEC4').setArray(new Uint8Array(colours)).setNormalized(true))
    .setIndices(accessor().setArray(known.size < 0xffff ? new Uint16Array(indices) : new Uint32Array(indices)));
}
