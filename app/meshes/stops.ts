// Bus shelters and station platforms. Each is built in (away from the lane, up, ahead) from where passengers stand.
import { dot, minus, rightOf } from '../maths/vectors';
import { colourNumber } from '../scene/colours';
import type { Point } from '../scene/types';
import type { Site } from '../transit/sites';
import { Mesh, placement, type Finish, type Vertex } from './mesh';
import { addPatch, stationAt, type Station } from './ribbon';
import { FINISH, LAYER } from './street-style';

const solid = (colour: number): Finish => ({ colour, tag: LAYER.solid });
const [GLASS, WOOD, WHITE, SAFETY_LINE] = [0xb5d9e8, 0xa9774f, 0xf3f3ef, 0xf2c94c].map(solid);
const NO_LINE = '#8b939e';
const MOST_PLATES = 4;
/** Its edges are measured from where passengers stand. It is built in pieces, so that it follows a curve. */
export const PLATFORM = { inner: -1.9, outer: 2, height: 0.9, overrun: 3, piece: 6 };
const CANOPY_SHARE = 0.5;

const paintOf = (colour: string) => solid(colourNumber(colour));

/** For a stop at which nothing calls. */
export function signMesh(position: Point): Mesh {
  const mesh = new Mesh();
  addSign(mesh, placement(position, { x: 0, y: 0, z: 1 }), [0, 0, 0], [NO_LINE]);
  return mesh;
}

export function siteMesh(site: Site): Mesh {
  const mesh = new Mesh();
  const { berth, lane } = site;
  const side = -Math.sign(dot(berth.outward, rightOf(berth.direction)));
  const away = dot(minus(berth.kerb, berth.position), berth.outward);
  const frameAt = (ahead: number): Frame => {
    const station = stationAt(lane.curve, berth.distance + ahead);
    return { side, place: ([left, up, along]) => station([left + side * away, up, along]) };
  };
  if (lane.isRail) addPlatform(mesh, site, frameAt);
  else {
    addShelter(mesh, site, frameAt(0));
    addBay(mesh, site);
  }
  return mesh;
}

/** `side` is 1 if away from the lane is to the left. */
interface Frame {
  side: number;
  place: Station;
}

const addBox = (mesh: Mesh, { side, place }: Frame, finish: Finish, [out, up, ahead]: Vertex, size: Vertex) =>
  mesh.box(finish, [side * out, up, ahead], size, place);

function addSign(mesh: Mesh, place: Station, [left, up, ahead]: Vertex, colours: string[]): void {
  mesh.box(FINISH.steel, [left, up + 1.7, ahead], [0.1, 3.4, 0.1], place);
  mesh.box(WHITE, [left, up + 3.3, ahead], [0.8, 0.5, 0.14], place);
  colours.slice(0, MOST_PLATES).forEach((colour, plate) => {
    mesh.box(paintOf(colour), [left, up + 2.85 - 0.36 * plate, ahead], [0.8, 0.32, 0.14], place);
  });
}

/** It stands behind the sidewalk, out of the walkers' way. */
function addShelter(mesh: Mesh, { colours }: Site, frame: Frame): void {
  addBox(mesh, frame, FINISH.concrete, [2, 0.06, 0], [2, 0.2, 5.6]);
  addBox(mesh, frame, GLASS, [2.8, 1.4, 0], [0.06, 2.1, 4.8]);
  for (const end of [-2.4, 2.4]) {
    addBox(mesh, frame, GLASS, [2.3, 1.4, end], [1, 2.1, 0.06]);
    for (const out of [1.8, 2.8]) addBox(mesh, frame, FINISH.steel, [out, 1.3, end], [0.12, 2.6, 0.12]);
  }
  addBox(mesh, frame, WOOD, [2.5, 0.6, 0], [0.45, 0.1, 3.4]);
  addBox(mesh, frame, paintOf(colours[0]), [2.05, 2.68, 0], [2.1, 0.18, 5.4]);
  addSign(mesh, frame.place, [-0.6 * frame.side, 0, 5.5], colours);
}

function addBay(mesh: Mesh, { berth, lane, length }: Site): void {
  const [station, half, reach, stroke] = [stationAt(lane.curve, berth.distance), 1.45, length / 2 + 1, 0.16];
  for (const sign of [-1, 1]) {
    addPatch(mesh, FINISH.centreLine, station, [sign * half, sign * (half - stroke)], [-reach, reach]);
    addPatch(mesh, FINISH.centreLine, station, [-half, half], [sign * reach, sign * (reach - stroke)]);
  }
}

function addPlatform(mesh: Mesh, { length, colours }: Site, frameAt: (ahead: number) => Frame): void {
  const { inner, outer, height, overrun, piece } = PLATFORM;
  const reach = length / 2 + overrun;
  const sweep = (finish: Finish, [near, far]: number[], [low, high]: number[], half: number) => {
    const pieces = Math.ceil((2 * half) / piece);
    const rings = Array.from({ length: pieces + 1 }, (_, at) => {
      const { side, place } = frameAt(((2 * at) / pieces - 1) * half);
      const [right, left] = side > 0 ? [near, far] : [-far, -near];
      return [place([right, low, 0]), place([left, low, 0]), place([left, high, 0]), place([right, high, 0])];
    });
    mesh.loft(finish, rings);
  };
  sweep(SAFETY_LINE, [inner, inner + 0.35], [height - 0.15, height], reach);
  sweep(FINISH.concrete, [inner + 0.35, outer], [-0.3, height], reach);
  const canopy = CANOPY_SHARE * reach;
  sweep(paintOf(colours[0]), [0.2, outer + 0.3], [height + 3, height + 3.2], canopy);
  for (const share of [-0.85, 0, 0.85]) {
    addBox(mesh, frameAt(share * canopy), FINISH.steel, [outer - 0.3, height + 1.5, 0], [0.2, 3, 0.2]);
  }
  for (const end of [-1, 1]) {
    addBox(mesh, frameAt(end * 0.42 * canopy), WOOD, [outer - 0.5, height + 0.3, 0], [0.5, 0.5, 3]);
    const { side, place } = frameAt(end * (reach - 2));
    addSign(mesh, place, [side * (outer - 0.6), height, 0], colours);
  }
}
