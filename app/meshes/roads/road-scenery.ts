// All that is drawn for a scene's roads and nodes. Each thing is rebuilt only when what it shows has changed.
import { boxOf, pointAt } from '../../network/curve';
import type { Layout } from '../../network/layout-types';
import { Memo, serialOf } from '../../network/memo';
import type { Junction, RoadShape } from '../../network/roads/types';
import { findById, roadsAt } from '../../scene/lookup';
import type { Point, Road, Scene } from '../../scene/types';
import { TUNNEL_DEPTH, type GroundScene } from '../../terrain/earthworks';
import { groundHeight } from '../../terrain/height';
import { tilesUnder } from '../../terrain/tiles';
import type { Mesh } from '../mesh';
import type { SignalSite } from '../signal';
import { nodeSpawnerMesh } from '../spawner';
import { ROOM_FOR_ARROWS } from './approach';
import { armsOf, type Arm } from './arms';
import { batchRoads, type RoadBatch, type Stretch } from './batches';
import { islandMesh, ringsOf } from './island';
import { junctionLook, type JunctionLook } from './junction';
import { piecesOf } from './pieces';
import { steps } from './polyline';
import { roadMesh, type RoadMesh } from './road-mesh';
import { sectionOf } from './section';
import { Structures } from './structures';

export type SceneryScene = GroundScene & Pick<Scene, 'spawners'>;

export interface RoadScenery {
  batches: RoadBatch[];
  solids: Mesh[];
  shadows: Mesh[];
  /** Junctions under the ground, which are among the solids too. */
  ghosts: Mesh[];
  signals: SignalSite[];
}

const meshes = new Memo<RoadMesh>();
const stretches = new Memo<Stretch>();
const looks = new Memo<JunctionLook>();
const furniture = new Memo<Mesh>();

export const isBuried = (scene: Pick<Scene, 'terrain'>, { x, y, z }: Point): boolean =>
  groundHeight(scene, x, z) - y >= TUNNEL_DEPTH;

export function buildRoadScenery(scene: SceneryScene, layout: Layout): RoadScenery {
  const structures = new Structures(scene, layout);
  const nodesOf = ({ from, to }: Road) => [from, to].map((id) => findById(scene.nodes, id)!);
  const drawn: Stretch[] = [];
  for (const shape of layout.roads.values()) {
    const road = findById(scene.roads, shape.id)!;
    if (road.hidden) continue;
    const section = sectionOf(shape.profile, road.speedLimit ?? findById(scene.roadTypes, road.type)!.speedLimit);
    const mesh = meshes.get(`${shape.profile.key} ${section.divider}`, () => roadMesh(section));
    const key = `${serialOf(shape)} ${serialOf(mesh)}`;
    drawn.push(stretches.get(key, () => ({ mesh, pieces: piecesOf(shape), buried: false })));
    structures.addRoad(shape, nodesOf(road));
    if (nodesOf(road).every(({ elevation = 0 }) => elevation >= 0)) continue;
    const tiles = scene.terrain
      ? [scene.terrain.cellSize, tilesUnder(scene.terrain, boxOf(shape.curve)).map(serialOf)]
      : [];
    drawn.push(
      stretches.get(`${key} under ${tiles}`, () => ({ mesh, pieces: buriedPieces(scene, shape), buried: true })),
    );
  }

  const side = scene.settings.drivingSide;
  const spawning = new Set(scene.spawners.flatMap(({ on, hidden }) => (hidden ? [] : on)));
  const [solids, ghosts, signals]: [Mesh[], Mesh[], SignalSite[]] = [[], [], []];
  const isHidden = ({ id }: { id: string }) => (findById(scene.roads, id) ?? findById(scene.paths, id))?.hidden;
  for (const junction of layout.junctions.values()) {
    const { id, position, signal } = junction;
    const node = findById(scene.nodes, id)!;
    const arms = () => armsAt(scene, layout, junction);
    if (spawning.has(id)) solids.push(furniture.get(`gates ${serialOf(junction)}`, () => nodeSpawnerMesh(arms())));
    if (node.hidden || junction.arms.every(isHidden)) continue;
    const roomy = junction.arms.map((arm) => {
      const shape = layout.roads.get(arm.id);
      return shape && shape.end - shape.start >= ROOM_FOR_ARROWS;
    });
    const look = looks.get(`${serialOf(junction)} ${roomy} ${side}`, () => junctionLook(junction, arms(), side));
    solids.push(look.mesh, look.fine);
    if ((node.elevation ?? 0) < 0 && isBuried(scene, position)) ghosts.push(look.mesh, look.fine);
    structures.addJunction(look, node, roadsAt(scene, id).flatMap(nodesOf));
    if (signal) signals.push({ id, position, signal, armIds: junction.arms.map((arm) => arm.id), arms: look.heads });
  }

  for (const ring of ringsOf(scene.roads)) {
    const shapes = ring.flatMap(({ id, hidden }) => (hidden ? [] : (layout.roads.get(id) ?? [])));
    const isOnGround = ring.flatMap(nodesOf).every(({ elevation = 0 }) => Math.abs(elevation) < 1);
    if (shapes.length < ring.length || !isOnGround) continue;
    solids.push(furniture.get(`island ${shapes.map(serialOf)}`, () => islandMesh(shapes)));
  }

  const bridges = structures.finish();
  for (const memo of [meshes, stretches, looks, furniture]) memo.finishCompile();
  return {
    batches: batchRoads(drawn),
    solids: [...solids, ...bridges.map(({ solid }) => solid)],
    shadows: bridges.map(({ shadow }) => shadow),
    ghosts,
    signals,
  };
}

function armsAt({ roads }: SceneryScene, layout: Layout, junction: Junction): Arm[] {
  return armsOf(junction, (id) => {
    const shape = layout.roads.get(id);
    return shape && { shape, isStart: findById(roads, id)!.from === junction.id };
  });
}

function buriedPieces(scene: SceneryScene, shape: RoadShape): Stretch['pieces'] {
  const distances = steps(shape.start, shape.end, 2);
  const buried = distances.map((distance) => isBuried(scene, pointAt(shape.curve, distance)));
  return distances.flatMap((from, at) => {
    if (!buried[at] || buried[at - 1]) return [];
    const after = buried.indexOf(false, at);
    const to = after < 0 ? shape.end : distances[after - 1];
    return to > from ? piecesOf(shape, from, to) : [];
  });
}
