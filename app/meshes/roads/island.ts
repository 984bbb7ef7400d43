// The planted island inside a roundabout.
import { between, groundDistance, minus, offset, origin, plus, scaled, unit } from '../../maths/vectors';
import { pointAt } from '../../network/curve';
import type { RoadShape } from '../../network/roads/types';
import type { Point, Road } from '../../scene/types';
import { Mesh, vertexOf } from '../mesh';
import { LAYER } from '../street-style';
import { steps } from './polyline';
import { borderWidth, KERB_HEIGHT } from './section';

/** A larger ring is a road round a place, which is the designer's to fill. */
const LARGEST_RADIUS = 45;
/** From the rim inward: each tier's share of the way to the middle, its height and the colours that alternate round it. */
const TIERS = [
  [0.25, 0.55, 0x7aa863],
  [0.45, 0.75, 0x7aa863, 0x80ae68],
  [0.6, 1.05, 0xd9907e, 0xe6cb7c, 0x5c9a52],
  [0.66, 2.2, 0x4f8f4a],
  [0.8, 3.1, 0x58984c],
  [1, 3.4, 0x62a24e],
];

/** The closed rings that roads of the roundabout type make, each in driving order. */
export function ringsOf(roads: Road[]): Road[][] {
  const leaving = new Map(roads.filter(({ type }) => type === 'roundabout').map((road) => [road.from, road]));
  const rings: Road[][] = [];
  for (const [start, first] of leaving) {
    const ring: Road[] = [];
    for (let road: Road | undefined = first; road; road = leaving.get(road.to)) {
      ring.push(road);
      leaving.delete(road.from);
    }
    if (ring.at(-1)!.to === start) rings.push(ring);
  }
  return rings;
}

export function islandMesh(ring: RoadShape[]): Mesh {
  const mesh = new Mesh();
  const circle = ring.flatMap(({ curve }) =>
    steps(0, curve.length, 4)
      .slice(1)
      .map((distance) => pointAt(curve, distance)),
  );
  const middle = scaled(circle.reduce(plus, origin()), 1 / circle.length);
  const radii = circle.map((point) => groundDistance(point, middle));
  // It starts under the sidewalk, so that no gap shows between the two.
  const inset = Math.max(...ring.map(({ profile }) => profile.halfWidth + 0.8 * borderWidth(profile.sidewalk)));
  const [least, most] = [Math.min(...radii), Math.max(...radii)];
  if (most > Math.min(LARGEST_RADIUS, 2 * least) || least < inset + 1) return mesh;

  const rim = circle.map((point) => offset(point, unit({ ...minus(middle, point), y: 0 }), inset));
  const scale = Math.min(1, (least - inset) / 10);
  const tier = (share: number, height: number) =>
    rim.map((point): Point => plus(between(point, middle, share), { x: 0, y: KERB_HEIGHT + height * scale, z: 0 }));
  let below = tier(0, 0);
  for (const [share, height, ...colours] of TIERS) {
    const [lower, upper] = [below, tier(share, height)];
    upper.forEach((_, at) => {
      const corners = [lower.at(at - 1)!, lower[at], upper[at], upper.at(at - 1)!];
      mesh.floor({ colour: colours[at % colours.length], tag: LAYER.solid }, ...corners.map(vertexOf));
    });
    below = upper;
  }
  return mesh;
}
