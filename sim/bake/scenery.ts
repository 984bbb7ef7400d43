// All that stands still: streets, stops and buildings, from the meshes that the viewport draws.
import type { Material } from '@gltf-transform/core';
import { encode } from 'fast-png';
import { FACADE } from '../../app/meshes/building-looks';
import { buildingArrays } from '../../app/meshes/buildings';
import type { Job } from '../../app/meshes/gradual';
import { vertexOf } from '../../app/meshes/mesh';
import { bentRoads } from '../../app/meshes/roads/bend';
import { RoadDetail, type RoadScenery } from '../../app/meshes/roads/road-scenery';
import { RoadTiles } from '../../app/meshes/roads/road-tiles';
import { pathScenery } from '../../app/meshes/scenery';
import { signMesh, siteMesh } from '../../app/meshes/stops';
import { Tiling } from '../../app/meshes/tiling';
import { boundsOfBuilding } from '../../app/scene/buildings';
import { displayName } from '../../app/scene/lookup';
import type { Building, Scene } from '../../app/scene/types';
import { heightFieldOf } from '../../app/terrain/height';
import { sitesOf } from '../../app/transit/sites';
import type { Stage } from './stage';

const TEXELS = 32;
/** One bay of one storey: the share of it that is the pane, and by what the pane multiplies the wall. */
const BAYS: Record<number, { name: string; pane: number[]; glass: number[] }> = {
  [FACADE.windows]: { name: 'Windows', pane: [0.4, 0.44], glass: [133, 163, 195] },
  [FACADE.glass]: { name: 'Glass', pane: [0.92, 0.72], glass: [120, 175, 220] },
  [FACADE.shopfront]: { name: 'Shopfronts', pane: [0.7, 0.6], glass: [133, 163, 195] },
  [FACADE.stripes]: { name: 'Awnings', pane: [0.5, 1], glass: [190, 190, 190] },
};

function finished<Result>(job: Job<Result>): Result {
  for (;;) {
    const step = job.next();
    if (step.done) return step.value;
  }
}

/** A tile at a time, and last the paths. Spawners' gates are the editor's own marks, and are left out. */
export function* streetsOf(whole: Scene): Generator<RoadScenery> {
  const scene = { ...whole, spawners: whole.spawners.map((spawner) => ({ ...spawner, hidden: true })) };
  const tiling = new RoadTiles();
  tiling.show(scene);
  for (const tile of tiling.tiles.values()) {
    const detail = new RoadDetail();
    detail.show(scene, tile, tiling.around(tile));
    while (detail.advance());
    yield detail.value!;
  }
  yield { ...pathScenery(scene), roads: [], lineside: [] };
}

export function addStreets(stage: Stage, { tiles, roads }: RoadScenery): void {
  for (const { origin, arrays } of tiles.filter(({ kind }) => kind === 'solid')) {
    const primitives = stage.primitives(arrays, stage.matt('Scenery'), { isLayered: true });
    stage.place('Roads', `Streets ${origin[0]} ${origin[2]}`, origin, primitives);
  }
  const bent = roads.filter(({ buried }) => !buried).map(bentRoads);
  const [x, , z] = bent[0]?.corners.slice(0, 3).map(Math.round) ?? [];
  if (bent.length > 0) stage.place('Roads', `Roads ${x} ${z}`, [x, 0, z], stage.streets(bent, [x, 0, z]));
}

export function addStops(stage: Stage, scene: Scene): void {
  for (const stop of scene.stops.filter(({ hidden }) => !hidden)) {
    const [sites, origin] = [sitesOf(scene).get(stop.id)!, vertexOf(stop.position)];
    const meshes = sites.length > 0 ? sites.map(siteMesh) : [signMesh(stop.position)];
    stage.place('Roads', displayName(stop), origin, stage.streets(meshes, origin));
  }
}

export function addBuildings(stage: Stage, scene: Scene): void {
  const tiling = new Tiling<Building>(boundsOfBuilding);
  tiling.update({ gone: [], come: scene.buildings });
  for (const { origin, members } of tiling.tiles.values()) {
    const arrays = finished(buildingArrays(members, origin, heightFieldOf(scene)));
    const { facades: uvs, tags } = arrays;
    const isBlank = (corner: number) => uvs[2 * corner] + uvs[2 * corner + 2] + uvs[2 * corner + 4] === 0;
    const kinds = new Set(tags.filter((_, corner) => corner % 3 === 0 && !isBlank(corner)));
    stage.place('Buildings', `Buildings ${origin[0]} ${origin[2]}`, origin, [
      ...stage.primitives(arrays, stage.matt('Scenery'), { only: isBlank }),
      ...[...kinds].flatMap((kind) =>
        stage.primitives(arrays, facadeOf(stage, kind), { only: (at) => tags[at] === kind && !isBlank(at), uvs }),
      ),
    ]);
  }
}

function facadeOf(stage: Stage, kind: number): Material {
  const { name, pane, glass } = BAYS[kind];
  return stage.once(`facade ${kind}`, () => {
    const isPane = (texel: number, share: number) => Math.abs((texel + 0.5) / TEXELS - 0.5) < share / 2;
    const texels = Array.from({ length: TEXELS * TEXELS }, (_, at) =>
      isPane(at % TEXELS, pane[0]) && isPane(Math.floor(at / TEXELS), pane[1]) ? glass : [255, 255, 255],
    );
    const image = encode({ width: TEXELS, height: TEXELS, channels: 3, data: new Uint8Array(texels.flat()) });
    return stage
      .matt(name)
      .setBaseColorTexture(stage.document.createTexture(name).setMimeType('image/png').setImage(image));
  });
}
