// Lays a piece of the globe flat, as seen from straight above its middle. Within 100 km, lengths are true to 0.02%.
import { cosDegrees, sinDegrees, wrapDegrees } from '../../maths/angles';
import type { Place } from '../street-map';
import type { OsmNode } from './elements';

/** WGS 84. */
const EQUATOR_RADIUS = 6_378_137;
const ECCENTRICITY_SQUARED = 0.00669438;

/** Of the box round the nodes, which may lie across the date line. */
export function middleOf(nodes: OsmNode[]): OsmNode {
  let [south, north, west, east] = [90, -90, 0, 0];
  for (const { lat, lon } of nodes) {
    const eastward = wrapDegrees(lon - nodes[0].lon);
    [south, north] = [Math.min(south, lat), Math.max(north, lat)];
    [west, east] = [Math.min(west, eastward), Math.max(east, eastward)];
  }
  return { lat: (south + north) / 2, lon: wrapDegrees(nodes[0].lon + (west + east) / 2) };
}

export function projectionAround(middle: OsmNode): (node: OsmNode) => Place {
  const [sin, cos] = [sinDegrees(middle.lat), cosDegrees(middle.lat)];
  const squash = 1 - ECCENTRICITY_SQUARED * sin * sin;
  const eastRadius = EQUATOR_RADIUS / Math.sqrt(squash);
  const northRadius = (eastRadius * (1 - ECCENTRICITY_SQUARED)) / squash;
  return ({ lat, lon }) => {
    const [eastward, ring] = [lon - middle.lon, cosDegrees(lat)];
    return {
      x: eastRadius * ring * sinDegrees(eastward),
      z: northRadius * (sin * ring * cosDegrees(eastward) - cos * sinDegrees(lat)),
    };
  };
}
