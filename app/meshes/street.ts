import type { Curve } from '../network/layout-types';
import { PATH_KERB } from '../parking/strip';
import { addDeck } from './deck';
import { Mesh } from './mesh';
import { addChevron, addDecal, addPatch, addStrip, stationAt, stationsOf } from './ribbon';
import { EDGE, FINISH } from './street-style';

/** All that a lane's look depends on besides its curve. Arrows and piers are distances along it. */
export interface StreetPlan {
  paved: boolean;
  /** Between its bays the kerb is built out, which gives a crossing's masts somewhere to stand. */
  parking?: { sides: number[]; bays: [from: number, to: number][] };
  arrows: number[];
  piers: number[];
}

export function streetMesh(curve: Curve, { paved, parking, arrows, piers }: StreetPlan): Mesh {
  const mesh = new Mesh();
  const stations = stationsOf(curve);
  if (!paved) {
    addStrip(mesh, FINISH.guide, stations, -0.16, 0.16);
    for (const distance of arrows) addChevron(mesh, FINISH.guide, stationAt(curve, distance), 1, 0.6);
    return mesh;
  }
  addStrip(mesh, FINISH.asphalt, stations, -EDGE.asphalt, EDGE.asphalt);
  // A cross-section is measured to the left, and parking's sides count to the right.
  const stripOn = (side: number) => (parking?.sides.includes(-side) ? PATH_KERB - EDGE.shoulder : 0);
  for (const side of [-1, 1]) {
    const strip = stripOn(side);
    addStrip(mesh, FINISH.line, stations, side * EDGE.asphalt, side * EDGE.line);
    addStrip(mesh, FINISH.shoulder, stations, side * EDGE.line, side * EDGE.shoulder);
    addStrip(mesh, FINISH.kerb, stations, side * EDGE.shoulder, side * (EDGE.kerb + strip));
    for (const [from, to] of strip ? parking!.bays : [])
      addStrip(mesh, FINISH.asphalt, stationsOf(curve, from, to), side * EDGE.shoulder, side * PATH_KERB);
  }
  for (const distance of arrows) {
    const station = stationAt(curve, distance);
    addPatch(mesh, FINISH.arrow, station, [-0.14, 0.14], [-1.7, 0.3]);
    addDecal(mesh, FINISH.arrow, station, [-0.6, 0.3], [0, 1.8], [0.6, 0.3]);
  }
  addDeck(mesh, curve, stations, piers, [-EDGE.kerb - stripOn(-1), EDGE.kerb + stripOn(1)]);
  return mesh;
}
