import type { Curve } from '../network/layout-types';
import { FOOTPATH_WIDTH } from '../walkways/footpaths';
import { Mesh } from './mesh';
import { addPatch, addStrip, stationAt, stationsOf } from './ribbon';
import { ZEBRA } from './roads/approach';
import { FINISH, LAYER } from './street-style';

// Below any asphalt, so that a road runs on over a footpath; and one footpath's paving covers another's edging.
const EDGING = { colour: 0xb3a58c, tag: LAYER.kerb };
const PAVING = { colour: 0xdccfb4, tag: LAYER.shoulder };
const EDGING_WIDTH = 0.18;
const HALF_A_LANE = 1.8;

/** `crossings` are the distances along it at which it meets the middle of a lane. */
export function footpathMesh(curve: Curve, isPaved: boolean, crossings: number[]): Mesh {
  const mesh = new Mesh();
  const [stations, half] = [stationsOf(curve), FOOTPATH_WIDTH / 2];
  if (isPaved) {
    addStrip(mesh, EDGING, stations, -half - EDGING_WIDTH, half + EDGING_WIDTH);
    addStrip(mesh, PAVING, stations, -half, half);
  } else addStrip(mesh, { ...PAVING, tag: LAYER.marking }, stations, -0.16, 0.16);
  const stripes = new Set<number>();
  for (const distance of crossings) {
    const last = Math.min(curve.length, distance + HALF_A_LANE) / ZEBRA.pitch;
    for (let stripe = Math.ceil(Math.max(0, distance - HALF_A_LANE) / ZEBRA.pitch); stripe <= last; stripe++)
      stripes.add(stripe);
  }
  for (const stripe of stripes) {
    const station = stationAt(curve, stripe * ZEBRA.pitch);
    addPatch(mesh, FINISH.marking, station, [-half, half], [-ZEBRA.stripe / 2, ZEBRA.stripe / 2]);
  }
  return mesh;
}
