// A scene's streets, crossings and their spawners, gathered into square tiles. A piece is rebuilt only when what it shows has
// changed, and a tile only when one of its pieces has, so a drag rebuilds little.
import { layoutScene } from '../network/layout';
import type { Curve, StopLine } from '../network/layout-types';
import { Memo, serialOf } from '../network/memo';
import { findById } from '../scene/lookup';
import { ARMS } from '../scene/schema';
import { crossingMesh } from './crossing';
import { planCrossing } from './crossing-plan';
import { addDeckShadow, needsPiers } from './deck';
import { footpathMesh } from './footpath';
import { Mesh, type Vertex } from './mesh';
import { stationsOf } from './ribbon';
import type { SceneryScene } from './roads/scenery-sources';
import type { SignalSite } from './signal';
import { footpathSpawnerMesh, spawnerMesh } from './spawner';
import { streetMesh } from './street';
import { planStreets } from './street-plans';
import { tileOf, type Tile } from './tile';
import { originAt, TILE_SIZE } from './tiling';

const pieces = new Memo<Mesh>();
const tiles = new Memo<Tile>();

export function pathScenery(scene: SceneryScene): { tiles: Tile[]; signals: SignalSite[] } {
  // Only these need lanes, which a city of roads is spared.
  if (scene.paths.length + scene.crossings.length === 0) return { tiles: [], signals: [] };
  const layout = layoutScene(scene);
  const [solids, shadows]: Mesh[][] = [[], []];

  planStreets(scene, layout).forEach((plan, lane) => {
    if (!plan) return;
    const { curve } = layout.lanes[lane];
    solids.push(pieces.get(`street ${serialOf(curve)} ${JSON.stringify(plan)}`, () => streetMesh(curve, plan)));
    if (plan.paved && needsPiers(curve)) shadows.push(pieces.get(`shadow ${serialOf(curve)}`, () => shadowMesh(curve)));
  });

  for (const { id, curve } of layout.footpaths) {
    const { hidden, street } = findById(scene.paths, id)!;
    const crossings = layout.footCrossings
      .filter(({ footpath }) => footpath.curve === curve)
      .map(({ distance }) => distance);
    const key = `footpath ${serialOf(curve)} ${street} ${crossings}`;
    if (!hidden) solids.push(pieces.get(key, () => footpathMesh(curve, street, crossings)));
  }

  const linesOf = new Map<string, StopLine[]>(scene.crossings.map(({ id }) => [id, []]));
  for (const line of layout.stopLines) linesOf.get(line.crossingId)!.push(line);
  const isOnBarePath = ({ lane }: StopLine) => findById(scene.paths, layout.lanes[lane].pathId ?? '')?.street === false;
  const crossings = scene.crossings
    .filter(({ hidden }) => !hidden)
    .map((crossing) => {
      const lines = linesOf.get(crossing.id)!;
      const isPaved = lines.length === 0 || !lines.every(isOnBarePath);
      const arms = planCrossing(crossing, lines, layout.lanes, scene.settings.drivingSide);
      solids.push(
        pieces.get(JSON.stringify([crossing.position, crossing.size, arms, isPaved]), () =>
          crossingMesh(crossing, arms, isPaved),
        ),
      );
      return { id: crossing.id, position: crossing.position, signal: crossing.signal, armIds: ARMS, arms };
    });

  for (const { on, hidden } of scene.spawners) {
    const lane = layout.firstLaneOfPath.get(on);
    const footpath = hidden ? undefined : layout.footpaths.find(({ id, isFirst }) => id === on && isFirst)?.curve;
    if (footpath) solids.push(pieces.get(`arch ${serialOf(footpath)}`, () => footpathSpawnerMesh(footpath)));
    if (hidden || lane === undefined) continue;
    const { curve } = layout.lanes[lane];
    solids.push(pieces.get(`spawner ${serialOf(curve)}`, () => spawnerMesh(curve)));
  }

  const scenery = {
    tiles: [...gather('solid', solids), ...gather('shadow', shadows)],
    signals: crossings,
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
  const groups = new Map<string, { origin: Vertex; members: Mesh[] }>();
  for (const mesh of meshes) {
    if (mesh.corners.length === 0) continue;
    const origin = originAt(mesh.corners[0], mesh.corners[2], TILE_SIZE);
    const key = origin.join();
    if (!groups.has(key)) groups.set(key, { origin, members: [] });
    groups.get(key)!.members.push(mesh);
  }
  return [...groups.values()].flatMap(({ origin, members }) => tileOf(kind, origin, members, tiles));
}
