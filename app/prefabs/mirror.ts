// A prefab for the other driving side is its mirror image. Lanes count from the kerb and roads name their own arms, so
// there every lane rule, protected turn, ramp and roundabout means what it did.
import { changedProps } from '../edits/props';
import { reversedParking } from '../parking/strip';
import type { Arm, Crossing, Point, Scene, Settings } from '../scene/types';

const ACROSS: Record<Arm, Arm> = { north: 'north', east: 'west', south: 'south', west: 'east' };

const flipped = <Place extends Point>(point: Place): Place => ({ ...point, x: 0 - point.x });
const moved = <Item extends { position: Point }>(item: Item): Item => ({ ...item, position: flipped(item.position) });
const faced = <Item extends { position: Point; heading: number }>(item: Item): Item => ({
  ...moved(item),
  heading: 0 - item.heading,
});

export function forDrivingSide(prefab: Scene, drivingSide: Settings['drivingSide']): Scene {
  if (prefab.settings.drivingSide === drivingSide) return prefab;
  return {
    ...prefab,
    settings: { ...prefab.settings, drivingSide },
    nodes: prefab.nodes.map(moved),
    roads: prefab.roads.map((road) => ({
      ...road,
      ...(road.parking && { parking: reversedParking(road.parking) }),
      ...(road.startDirection && { startDirection: flipped(road.startDirection) }),
      ...(road.endDirection && { endDirection: flipped(road.endDirection) }),
    })),
    paths: prefab.paths.map((path) => ({
      ...path,
      ...(path.parking && { parking: reversedParking(path.parking) }),
      waypoints: path.waypoints.map((point) => ({
        ...flipped(point),
        ...(point.handle && { handle: flipped(point.handle) }),
      })),
    })),
    crossings: prefab.crossings.map((crossing) => ({ ...faced(crossing), signal: mirroredSignal(crossing.signal) })),
    buildings: prefab.buildings.map((building) => ({
      ...faced(building),
      outline: building.outline.map(([x, z]) => [0 - x, z]),
    })),
    ...changedProps(prefab, { place: flipped, face: (heading) => 0 - heading }),
    stops: prefab.stops.map(moved),
    backdrops: prefab.backdrops.map(faced),
  };
}

const mirroredSignal = (signal: Crossing['signal']): Crossing['signal'] => ({
  ...signal,
  phases: signal.phases.map((phase) => ({
    ...phase,
    go: phase.go.map((way) => (typeof way === 'string' ? ACROSS[way] : { from: ACROSS[way.from], to: ACROSS[way.to] })),
    ...(phase.walk && { walk: phase.walk.map((arm) => ACROSS[arm]) }),
  })),
});
