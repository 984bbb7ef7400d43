import type { Curve } from '../network/layout-types';
import { Mesh } from './mesh';
import { addChevron, addDecal, stationAt } from './ribbon';
import { LAYER } from './street-style';

const BLUE = 0x4f8dff;
const PAD = { colour: BLUE, tag: LAYER.glow };
const ON_PAD = { colour: 0xffffff, tag: LAYER.shadow };
const GATE = { colour: BLUE, tag: LAYER.solid };
const PAD_CORNERS = 20;

/** A round pad under a gate, at the start of the curve. */
export function spawnerMesh(curve: Curve): Mesh {
  const mesh = new Mesh();
  const station = stationAt(curve, 0);
  const rim = Array.from({ length: PAD_CORNERS }, (_, corner): [number, number] => {
    const angle = (2 * Math.PI * corner) / PAD_CORNERS;
    return [2.3 * Math.sin(angle), 2.3 * Math.cos(angle)];
  });
  addDecal(mesh, PAD, station, ...rim);
  for (const tip of [0.3, 1.5]) addChevron(mesh, ON_PAD, station, 1.15, tip);
  for (const left of [-2.3, 2.3]) mesh.box(GATE, [left, 2.3, 0], [0.35, 4.6, 0.35], station);
  mesh.box(GATE, [0, 4.8, 0], [5.1, 0.8, 0.45], station);
  return mesh;
}
