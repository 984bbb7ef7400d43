// One car of a multiple unit. The first and the last have a cab, and the ends that couple have half a gangway.
import { OVERHANG_SHARE } from '../network/bodies';
import { COUPLING } from '../scene/trains';
import type { Finish, Mesh } from './mesh';
import { addAxle, addHull, fixed, GLASS, HEADLAMP, PAINT, PART, TRIM, WHITE, type Slice } from './vehicle-parts';

export type CarPlace = 'first' | 'middle' | 'last' | 'only';

const ROOF = fixed(0x9aa1a9);
const EQUIPMENT = fixed(0x6b727b);
const TAIL_LAMP: Finish = { colour: 0xe8352b, tag: PART.lamp };
/** Heights up the side. */
const [FLOOR, STRIPE, SILL, LINTEL] = [0.85, 1.55, 1.95, 2.9];
/** How far a cab's nose leans back between the stripe and the roof. */
const RAKE = 2.1;
const DOOR_WIDTH = 1.4;

/** `w` and `l` are half the width and half the length; `h` is the height. */
export function addRailCar(mesh: Mesh, w: number, l: number, h: number, place: CarPlace): void {
  const roof = h - 0.3;
  const hasCab = (end: number) => place === 'only' || place === (end > 0 ? 'first' : 'last');
  const reach = (end: number, y: number) =>
    end * (l - 0.04 - (hasCab(end) ? (RAKE * Math.max(0, y - STRIPE)) / (roof - STRIPE) : 0));
  const slice = (y: number, inset: number): Slice => [y, w - inset, reach(-1, y), reach(1, y)];
  const band = (finish: Finish, from: Slice, to: Slice) => addHull(mesh, finish, [from, to], 0.4);
  band(PAINT, slice(FLOOR, 0.14), slice(STRIPE, 0.04));
  band(WHITE, slice(STRIPE, 0.04), slice(SILL, 0.04));
  band(GLASS, slice(SILL, 0.05), slice(LINTEL, 0.11));
  band(WHITE, slice(LINTEL, 0.1), slice(roof - 0.3, 0.18));
  band(ROOF, slice(roof - 0.3, 0.18), slice(roof, 0.6));
  mesh.box(EQUIPMENT, [0, 0.62, 0], [2 * w - 0.6, 0.5, 0.7 * l]);

  for (const end of [-1, 1]) {
    const bogie = end * l * (1 - 2 * OVERHANG_SHARE);
    mesh.box(TRIM, [0, 0.6, bogie], [2 * w - 0.9, 0.5, 3.2]);
    for (const axle of [-1, 1]) addAxle(mesh, bogie + axle, w - 0.35, 0.42);
    mesh.box(EQUIPMENT, [0, h - 0.16, end * 0.36 * l], [1.3, 0.32, 2.6]);
    mesh.box(PAINT, [0, (FLOOR + LINTEL) / 2 + 0.1, end * 0.5 * l], [2 * w, LINTEL - FLOOR, DOOR_WIDTH]);
    mesh.box(GLASS, [0, SILL + 0.45, end * 0.5 * l], [2 * w + 0.01, 0.8, DOOR_WIDTH - 0.5]);
    if (hasCab(end)) addCabFront(mesh, w, end * l, end > 0 ? HEADLAMP : TAIL_LAMP);
    else mesh.box(TRIM, [0, 2.1, end * (l + COUPLING / 4)], [2 * w - 0.9, 2.3, COUPLING / 2 + 0.2]);
  }
  for (const share of [-0.74, -0.25, 0, 0.25, 0.74]) {
    mesh.box(WHITE, [0, (SILL + LINTEL) / 2, share * l], [2 * w - 0.08, LINTEL - SILL, 0.22]);
  }
}

function addCabFront(mesh: Mesh, w: number, z: number, lamp: Finish): void {
  const inward = -Math.sign(z);
  mesh.box(TRIM, [0, 0.6, z + inward * 0.6], [2 * w - 0.7, 0.55, 1]);
  for (const side of [-1, 1]) mesh.box(lamp, [side * (w - 0.75), 1.3, z + inward * 0.14], [0.45, 0.24, 0.28]);
}
