// A trigger volume: tinted glass in a frame. A tag is an opacity.
import { turned } from '../maths/vectors';
import { volumeCorners, type VolumeShape } from '../scene/volume-corners';
import { Mesh, placement, QUADRANTS, vertexOf } from './mesh';

const LOOKS = {
  waiting: { colour: 0x4fc3ff, glass: 26, floor: 56 },
  entered: { colour: 0xffc247, glass: 46, floor: 96 },
};

export function volumeMesh(volume: VolumeShape, isEntered: boolean): Mesh {
  const { colour, glass, floor } = LOOKS[isEntered ? 'entered' : 'waiting'];
  const { x, y, z } = volume.size;
  const mesh = new Mesh();
  const place = placement(volume.position, turned({ x: 0, y: 0, z: 1 }, volume.heading));
  mesh.floor({ colour, tag: floor }, ...volumeCorners(volume).map(vertexOf));
  mesh.box({ colour, tag: glass }, [0, y / 2, 0], [x, y, z], place);
  const [frame, bar] = [{ colour, tag: 220 }, 0.1 + Math.max(x, z) / 250];
  for (const [a, b] of QUADRANTS) {
    mesh.box(frame, [(a * x) / 2, y / 2, (b * z) / 2], [bar, y, bar], place);
    mesh.box(frame, [0, ((a + 1) * y) / 2, (b * z) / 2], [x + bar, bar, bar], place);
    mesh.box(frame, [(a * x) / 2, ((b + 1) * y) / 2, 0], [bar, bar, z + bar], place);
  }
  return mesh;
}
