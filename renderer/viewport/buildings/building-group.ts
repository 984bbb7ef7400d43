// Draws buildings a tile at a time near the camera, so that an edit costs one tile, and a region at a time beyond.
import { BufferAttribute, Group, type BufferGeometry, type Camera, type Mesh } from 'three';
import { boundsOfAll, type Bounds3 } from '../../../app/maths/bounds';
import { buildingArrays, joinBuildings, type BuildingArrays } from '../../../app/meshes/buildings';
import { Gradual } from '../../../app/meshes/gradual';
import type { Vertex } from '../../../app/meshes/mesh';
import { originAt, regionsOf, Tiling } from '../../../app/meshes/tiling';
import { Memo, serialOf } from '../../../app/network/memo';
import { boundsOfBuilding } from '../../../app/scene/buildings';
import { listChanges } from '../../../app/scene/list-changes';
import type { Building, Scene } from '../../../app/scene/types';
import { heightFieldOf } from '../../../app/terrain/height';
import { tilesUnder } from '../../../app/terrain/tiles';
import { Sight } from '../camera/sight';
import { Backlog } from '../shading/backlog';
import { geometryOf, meshAt, sphereRound } from '../shading/geometry';
import { Shelf } from '../shading/shelf';
import { buildingMaterial } from './material';

const REGION = 2048;
const TILES_WITHIN = 900;

interface Block extends Bounds3 {
  origin: Vertex;
  arrays: BuildingArrays;
}

function blockMeshes(block: Block): Mesh<BufferGeometry>[] {
  const geometry = geometryOf(block.arrays).setAttribute('facade', new BufferAttribute(block.arrays.facades, 2));
  geometry.boundingSphere = sphereRound(block, block.origin);
  return [meshAt(block.origin, geometry, buildingMaterial)];
}

export class BuildingGroup extends Group {
  private readonly tiling = new Tiling<Building>(boundsOfBuilding);
  private readonly sight = new Sight();
  private readonly backlog = new Backlog();
  private readonly shelf = new Shelf(blockMeshes);
  private readonly merged = new Memo<Block>();
  private tiled: Building[] = [];
  private blocks = new Map<number, Gradual<Block>>();
  private regions: (Bounds3 & { blocks: Gradual<Block>[] })[] = [];
  private shown: Pick<Scene, 'buildings' | 'terrain'> | undefined;

  constructor() {
    super();
    this.add(this.shelf);
  }

  show(scene: Scene, camera: Camera): void {
    const { buildings, terrain } = scene;
    const isEdit = buildings !== this.shown?.buildings || terrain !== this.shown.terrain;
    const hasMoved = this.sight.look(camera);
    this.shown = { buildings, terrain };
    if (isEdit) this.order(scene);
    if (isEdit || hasMoved || this.backlog.hasNews) this.arrange();
    this.backlog.hasNews = false;
  }

  /** Frees what the GPU holds, and stops building. */
  release(): void {
    this.shelf.show([]);
    this.backlog.replace([], false);
    this.shown = undefined;
  }

  private order({ buildings, terrain }: Scene): void {
    this.tiling.update(listChanges(this.tiled, buildings));
    this.tiled = buildings;
    const tiles = this.sight.byUrgency([...this.tiling.tiles.values()]);
    this.blocks = new Map(tiles.map(({ key }) => [key, this.blocks.get(key) ?? new Gradual()]));
    for (const tile of tiles) {
      const { min, max, members } = tile;
      const origin = originAt(tile.origin[0], tile.origin[2], REGION);
      const ground = terrain ? tilesUnder(terrain, { minX: min.x, minZ: min.z, maxX: max.x, maxZ: max.z }) : [];
      this.blocks.get(tile.key)!.request([tile, terrain?.cellSize, ...ground], function* () {
        return { min, max, origin, arrays: yield* buildingArrays(members, origin, heightFieldOf({ terrain })) };
      });
    }
    this.regions = regionsOf(this.tiling.tiles.values(), REGION).map((members) => ({
      ...boundsOfAll(members),
      blocks: members.map(({ key }) => this.blocks.get(key)!),
    }));
    this.backlog.replace([...this.blocks.values()], true);
  }

  private arrange(): void {
    const drawn = this.regions.flatMap((region): Block[] => {
      const built = region.blocks.flatMap(({ value }) => value ?? []);
      const isFar = this.sight.distanceTo(region) > TILES_WITHIN;
      if (!isFar || built.length < Math.max(2, region.blocks.length)) return built;
      const merge = () => ({
        ...built[0],
        ...boundsOfAll(built),
        arrays: joinBuildings(built.map(({ arrays }) => arrays)),
      });
      return [this.merged.get(built.map(serialOf).join(), merge)];
    });
    this.merged.finishCompile();
    this.shelf.show(drawn);
  }
}
