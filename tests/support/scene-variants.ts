import { offset } from '../../app/maths/vectors';

const MIRRORED_ARM = { north: 'north', south: 'south', east: 'west', west: 'east' };

function mapPoints(scene, move, changeCrossing = (crossing) => crossing) {
  const zero = move({ x: 0, y: 0, z: 0 });
  const direction = (road, key) => road[key] && { [key]: offset(move(road[key]), zero, -1) };
  return {
    ...scene,
    nodes: scene.nodes.map((node) => ({ ...node, position: move(node.position) })),
    roads: scene.roads.map((road) => ({
      ...road,
      ...direction(road, 'startDirection'),
      ...direction(road, 'endDirection'),
    })),
    paths: scene.paths.map((path) => ({ ...path, waypoints: path.waypoints.map((at) => ({ ...at, ...move(at) })) })),
    crossings: scene.crossings.map((crossing) => changeCrossing({ ...crossing, position: move(crossing.position) })),
  };
}

export function turned(scene, degrees) {
  const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
  return mapPoints(
    scene,
    ({ x, y, z }) => ({ x: x * cos + z * sin, y, z: z * cos - x * sin }),
    (crossing) => ({ ...crossing, heading: crossing.heading + degrees }),
  );
}

export const moved = (scene, by) => mapPoints(scene, ({ x, y, z }) => ({ x: x + by.x, y: y + by.y, z: z + by.z }));

export const withSettings = (scene, settings) => ({ ...scene, settings: { ...scene.settings, ...settings } });

export function mirrored(scene) {
  const mirrorPhase = (phase) => ({ ...phase, go: phase.go.map((arm) => MIRRORED_ARM[arm]) });
  return mapPoints(
    withSettings(scene, { drivingSide: 'left' }),
    ({ x, y, z }) => ({ x: -x, y, z }),
    (crossing) => ({
      ...crossing,
      heading: -crossing.heading,
      signal: { ...crossing.signal, phases: crossing.signal.phases.map(mirrorPhase) },
    }),
  );
}

export const withRouting = (scene, weights) =>
  withSettings(scene, { routing: { ...scene.settings.routing, ...weights } });
