// Levels made of boxes, in memory or as a file.
import { Document, NodeIO } from '@gltf-transform/core';
import { BoxGeometry } from 'three';
import { levelOf } from '../../app/art/level';
import { shapeFrom } from '../../app/art/shape';

export const backdrops = [{ id: 'level', file: 'level.glb' }];
/** Ground whose top is at this height. */
export const slab = (top, rest = {}) => ({ at: [0, top - 0.5, 0], size: [400, 1, 400], ...rest });

export function levelFrom(boxes, pose = {}) {
  const corners = boxes.flatMap(({ at, size }) => [
    ...new BoxGeometry(...size).translate(...at).toNonIndexed().attributes.position.array,
  ]);
  const backdrop = { ...backdrops[0], position: { x: 0, y: 0, z: 0 }, heading: 0, scale: 1, ...pose };
  return levelOf({ backdrops: [backdrop] }, new Map([[backdrop.file, shapeFrom(new Float32Array(corners))]]));
}

/** A .glb of coloured boxes, each placed by its own node. */
export function glbOfBoxes(boxes) {
  const document = new Document();
  document.createBuffer();
  const scene = document.createScene();
  const cube = new BoxGeometry().toNonIndexed().attributes.position.array;
  for (const { colour = [128, 128, 128], size, at } of boxes) {
    const primitive = document
      .createPrimitive()
      .setAttribute('POSITION', document.createAccessor().setType('VEC3').setArray(cube))
      .setMaterial(document.createMaterial().setBaseColorFactor([...colour.map((value) => value / 255), 1]));
    const mesh = document.createMesh().addPrimitive(primitive);
    scene.addChild(document.createNode().setMesh(mesh).setScale(size).setTranslation(at));
  }
  return new NodeIO().writeBinary(document);
}
