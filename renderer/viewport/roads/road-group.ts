// Chooses how each tile of roads is drawn: in full near the camera, once that is built, and as a map everywhere else.
import { Group, type Camera } from 'three';
import { boundsOfAll } from '../../../app/maths/bounds';
import { joined } from '../../../app/meshes/mesh';
import type { Lineside } from '../../../app/meshes/rail/lineside';
import { mergeBatches } from '../../../app/meshes/roads/batches';
import { strokesOf } from '../../../app/meshes/roads/road-map';
import { RoadDetail } from '../../../app/meshes/roads/road-scenery';
import type { SceneryScene } from '../../../app/meshes/roads/scenery-sources';
import { RoadTiles, type RoadTile } from '../../../app/meshes/roads/road-tiles';
import { pathScenery } from '../../../app/meshes/scenery';
import type { SignalSite } from '../../../app/meshes/signal';
import type { Tile } from '../../../app/meshes/tile';
import { originAt, regionsOf } from '../../../app/meshes/tiling';
import { Memo, serialOf } from '../../../app/network/memo';
import { sameItems } from '../../../app/scene/list-changes';
import { Sight } from '../camera/sight';
import { Backlog } from '../shading/backlog';
import { Shelf } from '../shading/shelf';
import { batchMeshes, mapMeshes, tileMeshes, type MapRegion } from './road-meshes';

/** Beyond this many metres, a lane is two or three pixels wide. */
const DETAIL_WITHIN = 1100;
/** Tiles that the camera has left, kept in case it comes back. */
const SPARE_TILES = 30;
const MAP_REGION = 4096;
const BEFORE_OVERLAYS = -100;

export class RoadGroup extends Group {
  /** Those that are drawn in full. The list keeps its object while it stays the same. */
  signals: SignalSite[] = [];
  lineside: Lineside[] = [];
  private readonly tiling = new RoadTiles();
  private readonly sight = new Sight();
  private readonly backlog = new Backlog();
  /** The one that was near longest ago comes first. */
  private readonly details = new Map<number, RoadDetail>();
  private readonly strokes = new WeakMap<RoadTile, Float32Array>();
  private readonly regions = new Memo<MapRegion>();
  private readonly shelves = { tiles: new Shelf(tileMeshes), roads: new Shelf(batchMeshes), map: new Shelf(mapMeshes) };
  private scene: SceneryScene | undefined;
  private paths: { tiles: Tile[]; signals: SignalSite[] } = { tiles: [], signals: [] };
  /** Each tile that is near, with those around it. */
  private near = new Map<RoadTile, RoadTile[]>();
  private mapped: RoadTile[] = [];

  constructor() {
    super();
    this.shelves.map.renderOrder = BEFORE_OVERLAYS;
    this.add(...Object.values(this.shelves));
  }

  show(scene: SceneryScene, camera: Camera): void {
    const [isEdit, hasMoved] = [scene !== this.scene, this.sight.look(camera)];
    if (isEdit) {
      this.scene = scene;
      this.tiling.show(scene);
      this.paths = pathScenery(scene);
    }
    if (isEdit || hasMoved) this.order(scene, isEdit);
    if (isEdit || hasMoved || this.backlog.hasNews) this.arrange();
    this.backlog.hasNews = false;
  }

  /** Frees what the GPU holds, and stops building. */
  release(): void {
    for (const shelf of Object.values(this.shelves)) shelf.show([]);
    this.backlog.replace([], false);
    this.scene = undefined;
    this.mapped = [];
  }

  private order(scene: SceneryScene, isEdit: boolean): void {
    const { tiling, sight, details } = this;
    const near = sight.byUrgency([...tiling.tiles.values()].filter((tile) => sight.distanceTo(tile) < DETAIL_WITHIN));
    this.near = new Map(near.map((tile) => [tile, (!isEdit && this.near.get(tile)) || tiling.around(tile)]));
    const jobs = [...this.near].map(([tile, around]) => {
      const known = details.get(tile.key) ?? new RoadDetail();
      details.delete(tile.key);
      details.set(tile.key, known);
      known.show(scene, tile, around);
      return known;
    });
    for (const key of details.keys()) if (details.size > near.length + SPARE_TILES) details.delete(key);
    this.backlog.replace(jobs, isEdit);
  }

  private arrange(): void {
    const { near, shelves, paths } = this;
    const builtAt = (tile: RoadTile) => (near.has(tile) ? this.details.get(tile.key)!.value : undefined);
    const built = [...near.keys()].flatMap((tile) => builtAt(tile) ?? []);
    const seen = [...near.keys()].filter(this.sight.sees).flatMap((tile) => builtAt(tile) ?? []);
    shelves.tiles.show([paths, ...built].flatMap(({ tiles }) => tiles));
    shelves.roads.show(mergeBatches(seen.flatMap(({ roads }) => roads)));
    const signals = [paths, ...seen].flatMap((scenery) => scenery.signals);
    if (!sameItems(signals, this.signals)) this.signals = signals;
    const lineside = seen.flatMap((scenery) => scenery.lineside);
    if (!sameItems(lineside, this.lineside)) this.lineside = lineside;

    // The map lies under the detail until the junctions at both ends of a tile's roads are there too.
    const mapped = [...this.tiling.tiles.values()].filter((tile) => !near.get(tile)?.every(builtAt));
    if (sameItems(mapped, this.mapped)) return;
    this.mapped = mapped;
    shelves.map.show(regionsOf(mapped, MAP_REGION).map((tiles) => this.regionOf(tiles)));
    this.regions.finishCompile();
  }

  private regionOf(tiles: RoadTile[]): MapRegion {
    return this.regions.get(tiles.map(serialOf).join(), () => {
      const origin = originAt(tiles[0].origin[0], tiles[0].origin[2], MAP_REGION);
      for (const tile of tiles) if (!this.strokes.has(tile)) this.strokes.set(tile, strokesOf(tile, origin));
      const strokes = joined(
        Float32Array,
        tiles.map((tile) => this.strokes.get(tile)!),
      );
      return { origin, strokes, ...boundsOfAll(tiles) };
    });
  }
}
