// Refuses a map that is too large or too crowded, before any time is spent on it.
import { MAP_LIMITS, LIMITS } from '../scene/limits';
import { lengthOfLine } from './graph/graph';
import { ImportError, type MapWay, type StreetMap } from './street-map';

export const SMALLER = 'Cut out a smaller area';

const km = (metres: number) => Math.ceil(metres / 1000);

export function refuseIfTooLarge({ ways, buildings }: StreetMap): void {
  let [metres, reach] = [0, 0];
  for (const { nodes } of ways) {
    metres += lengthOfLine(nodes.map(({ x, z }) => ({ x, y: 0, z })));
    for (const { x, z } of nodes) reach = Math.max(reach, Math.abs(x), Math.abs(z));
  }
  // Shaping may move a road a little further out.
  if (!(reach < LIMITS.coordinate.max - 100))
    throw new ImportError(
      `the map is ${km(2 * reach)} km across; the limit is ${km(2 * LIMITS.coordinate.max)} km. ${SMALLER}`,
    );
  if (metres > LIMITS.totalPathLength)
    throw new ImportError(
      `the map has ${km(metres)} km of roads; the limit is ${km(LIMITS.totalPathLength)} km. ${SMALLER}`,
    );
  if (buildings.length > LIMITS.buildings)
    throw new ImportError(`the map has ${buildings.length} buildings; the limit is ${LIMITS.buildings}. ${SMALLER}`);
  for (const { side, most } of MAP_LIMITS.crowding) refuseIfCrowded(ways, side, most);
}

/** Every pair of roads that come close costs time and memory. */
function refuseIfCrowded(ways: MapWay[], side: number, most: number): void {
  const squares = new Map<number, number>();
  const row = (4 * LIMITS.coordinate.max) / side;
  for (const { nodes, name } of ways) {
    for (let at = 1; at < nodes.length; at++) {
      const { x, z } = nodes[at - 1];
      const [alongX, alongZ] = [nodes[at].x - x, nodes[at].z - z];
      const length = Math.sqrt(alongX * alongX + alongZ * alongZ);
      const pieces = Math.ceil((4 * length) / side);
      for (let piece = 0; piece < pieces; piece++) {
        const share = (piece + 0.5) / pieces;
        const square = Math.floor((x + share * alongX) / side) + row * Math.floor((z + share * alongZ) / side);
        const metres = (squares.get(square) ?? 0) + length / pieces;
        squares.set(square, metres);
        if (metres <= most) continue;
        const where = name ? `, at ${JSON.stringify(name.slice(0, 60))}` : '';
        throw new ImportError(`roads lie on one another${where}: the limit is ${km(most)} km in a square of ${side} m`);
      }
    }
  }
}
