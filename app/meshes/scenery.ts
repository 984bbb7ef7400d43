// Everything of a scene that stands still, gathered into square tiles. A piece is rebuilt only when what it shows has
// changed, and a tile only when one of its pieces has, so a drag rebuilds little.
import { layoutScene } from '../network/layout';
import type { Curve, StopLine } from '../network/layout-types';
import { Memo, serialOf } from '../network/memo';
import { ARMS } from '../scene/schema';
import { crossingMesh } from './crossing';
import { planCrossing } from './crossing-plan';
import { addDeckShadow, needsPiers } from './deck';
import { Mesh, packMeshes, type MeshArrays, type Vertex } from './mesh';
import { stationsOf } from './ribbon';
import type { RoadBatch } from './roads/batches';
import { buildRoadScenery, type SceneryScene } from './roads/road-scenery';
import type { SignalSite } from './signal';
import { spawnerMesh } from './spawner';
import { streetMesh } from './street';
import { planStreets } from './street-plans';

const TILE_SIZE = 512;

export interface Tile {
  key: string;
  /** Shadows, and the ghosts of what is buried, are drawn see-through, so they have tiles of their own. */
  kind: 'solid' | 'shadow' | 'ghost';
  origin: Vertex;
  arrays: MeshArrays;
  /** The vertices from here on are too small to see from far away. */
  firstFine: number;
}

export interface Scenery {
  tiles: Tile[];
  roads: RoadBatch[];
  signals: SignalSite[];
}

const pieces = new Memo<Mesh>();
const tiles = new Memo<Tile>();

export function buildScenery(scene: SceneryScene): Scenery {
  const layout = layoutScene(scene);
  const roads = buildRoadScenery(scene, layout);
  const solids = [...roads.solids];
  const shadows = [...roads.shadows];

  planStreets(scene, layout).forEach((plan, lane) => {
    if (!plan) return;
    const { curve } = layout.lanes[lane];
    solids.push(pieces.get(`street ${serialOf(curve)} ${JSON.stringify(plan)}`, () => streetMesh(curve, plan)));
    if (plan.paved && needsPiers(curve)) shadows.push(pieces.get(`shadow ${serialOf(curve)}`, () => shadowMesh(curve)));
  });

  const linesOf = new Map<string, StopLine[]>(scene.crossings.map(({ id }) => [id, []]));
  for (const line of layout.stopLines) linesOf.get(line.crossingId)!.push(line);
  const crossings = scene.crossings
    .filter(({ hidden }) => !hidden)
    .map((crossing) => {
      const arms = planCrossing(crossing, linesOf.get(crossing.id)!, layout.lanes, scene.settings.drivingSide);
      solids.push(
        pieces.get(JSON.stringify([crossing.position, crossing.size, arms]), () => crossingMesh(crossing, arms)),
      );
      return { id: crossing.id, position: crossing.position, signal: crossing.signal, armIds: ARMS, arms };
    });

  for (const { on, hidden } of scene.spawners) {
    const lane = layout.firstLaneOfPath.get(on);
    if (hidden || lane === undefined) continue;
    const { curve } = layout.lanes[lane];
    solids.push(pieces.get(`spawner ${serialOf(curve)}`, () => spawnerMesh(curve)));
  }

  const scenery = {
    tiles: [...gather('solid', solids), ...gather('shadow', shadows), ...gather('ghost', roads.ghosts)],
    roads: roads.batches,
    signals: [...crossings, ...roads.signals],
  };
  pieces.finishCompile();
  tiles.finishCompile();
  return scenery;
}

function shadowMesh(curve: Curve): Mesh {
  const mesh = new Mesh();
  addDeckShadow(mesh, stationsOf(curve));
  return mesh;
}

function gather(kind: Tile['kind'], meshes: Mesh[]): Tile[] {
  const snap = (coordinate: number) => Math.round(coordinate / TILE_SIZE) * TILE_SIZE;
  const groups = new Map<string, { origin: Vertex; members: Mesh[] }>();
  for (const mesh of meshes) {
    if (mesh.corners.length === 0) continue;
    const origin: Vertex = [snap(mesh.corners[0]), 0, snap(mesh.corners[2])];
    const key = `${kind} ${origin.join()}`;
    if (!groups.has(key)) groups.set(key, { origin, members: [] });
    groups.get(key)!.members.push(mesh);
  }
  return [...groups].map(([key, { origin, members }]) =>
    tiles.get(`${kind} ${members.map(serialOf)}`, () => {
      const coarse = members.filter(({ isFine }) => !isFine);
      const arrays = packMeshes([...coarse, ...members.filter(({ isFine }) => isFine)], origin);
      return { key, kind, origin, arrays, firstFine: 3 * coarse.reduce((sum, mesh) => sum + mesh.finishes.length, 0) };
    }),
  );
}
