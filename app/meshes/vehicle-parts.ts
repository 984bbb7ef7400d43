// The kit that the built-in bodies are made from. A body faces +Z, so its left is +X, and it stands on y = 0.
import type { Finish, Mesh, Vertex } from './mesh';

/** Paint takes each vehicle's own colour. Lamps ignore the light, and three kinds can be switched on. */
export const PART = { fixed: 0, paint: 1, lamp: 2, brake: 3, left: 4, right: 5 } as const;

export const fixed = (colour: number): Finish => ({ colour, tag: PART.fixed });
export const PAINT: Finish = { colour: 0xffffff, tag: PART.paint };
export const GLASS = fixed(0x27384a);
export const TRIM = fixed(0x2a2d33);
export const WHITE = fixed(0xeff0ed);
export const HEADLAMP: Finish = { colour: 0xfff6d8, tag: PART.lamp };
const TAIL_LAMP: Finish = { colour: 0x7a1c1c, tag: PART.brake };
const TYRE = fixed(0x1b1d21);
const HUB = fixed(0xb9bec6);
const WHEEL_CORNERS = 10;

/** A level slice through a body. */
export type Slice = [y: number, halfWidth: number, back: number, front: number];

/** A solid through slices from the bottom up, with its four upright edges cut off by `bevel`. */
export function addHull(mesh: Mesh, finish: Finish, slices: Slice[], bevel = 0.14, lid = finish): void {
  const ring = ([y, half, back, front]: Slice): Vertex[] => [
    [half - bevel, y, front],
    [half, y, front - bevel],
    [half, y, back + bevel],
    [half - bevel, y, back],
    [bevel - half, y, back],
    [-half, y, back + bevel],
    [-half, y, front - bevel],
    [bevel - half, y, front],
  ];
  mesh.loft(finish, slices.map(ring), lid);
}

/** Windows between two slices, with a roof over them and a pillar at each of `pillars` along the body. */
export function addCabin(mesh: Mesh, sill: Slice, eaves: Slice, roofHeight: number, pillars: number[]): void {
  const [y, half, back, front] = eaves;
  addHull(mesh, GLASS, [sill, eaves], 0.1);
  addHull(
    mesh,
    PAINT,
    [
      [y, half + 0.02, back - 0.03, front + 0.03],
      [roofHeight, half - 0.07, back + 0.08, front - 0.12],
    ],
    0.1,
  );
  for (const z of pillars) {
    const post = ([level, reach]: Slice): Slice => [level, reach + 0.015, z - 0.07, z + 0.07];
    addHull(mesh, PAINT, [post(sill), post(eaves)], 0.01);
  }
}

export function addAxle(mesh: Mesh, z: number, halfWidth: number, radius: number): void {
  const disc = (x: number, size: number) =>
    Array.from({ length: WHEEL_CORNERS }, (_, corner): Vertex => {
      const angle = (2 * Math.PI * corner) / WHEEL_CORNERS;
      return [x, radius + size * Math.cos(angle), z + size * Math.sin(angle)];
    });
  const outer = halfWidth - 0.01;
  mesh.loft(TYRE, [disc(outer - 0.28, radius), disc(outer, radius)]);
  mesh.loft(TYRE, [disc(-outer, radius), disc(0.28 - outer, radius)]);
  mesh.face(HUB, ...disc(halfWidth, radius * 0.55));
  mesh.face(HUB, ...disc(-halfWidth, radius * 0.55).reverse());
}

/** Lamps stand proud of the body and wrap its corners, so that they show from above and from the side. */
export function addLamps(
  mesh: Mesh,
  halfWidth: number,
  halfLength: number,
  frontHeight: number,
  backHeight: number,
): void {
  const end = halfLength - 0.14;
  for (const side of [1, -1]) {
    const indicator = { colour: 0x8f6a2e, tag: side > 0 ? PART.left : PART.right };
    mesh.box(HEADLAMP, [side * (halfWidth - 0.42), frontHeight, end], [0.36, 0.16, 0.28]);
    mesh.box(TAIL_LAMP, [side * (halfWidth - 0.46), backHeight, -end], [0.46, 0.2, 0.28]);
    mesh.box(indicator, [side * (halfWidth - 0.12), frontHeight, end - 0.06], [0.22, 0.16, 0.32]);
    mesh.box(indicator, [side * (halfWidth - 0.12), backHeight, 0.05 - end], [0.22, 0.2, 0.32]);
  }
  mesh.box(TRIM, [0, frontHeight - 0.03, end], [halfWidth * 0.6, 0.16, 0.26]);
}
