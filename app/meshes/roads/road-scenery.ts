// All that is drawn, from close by, for one tile's roads and nodes. Each thing is rebuilt only when what it shows has
// changed.
import { junctionOf, shapeOf } from '../../network/layout';
import { Memo, serialOf } from '../../network/memo';
import { countTracks } from '../../network/roads/tracks';
import type { RoadShape } from '../../network/roads/types';
import { sameItems } from '../../scene/list-changes';
import { roadsAt } from '../../scene/lookup';
import { tilesUnder } from '../../terrain/tiles';
import { Gradual, type Job } from '../gradual';
import type { Mesh } from '../mesh';
import { railJunctionLook } from '../rail/junction';
import type { Lineside } from '../rail/lineside';
import type { SignalSite } from '../signal';
import { nodeSpawnerMesh, sidewalkSpawnerMesh } from '../spawner';
import { packed, tileOf, type Tile } from '../tile';
import { ROOM_FOR_ARROWS } from './approach';
import { batchRoads, type RoadBatch, type Stretch } from './batches';
import type { Structure } from './bridge';
import { buriedPieces, isBuried } from './buried';
import { islandMesh, ringsOf } from './island';
import { junctionLook, mastsMesh, type JunctionLook } from './junction';
import { piecesOf } from './pieces';
import { mayReach } from './reach-of-edit';
import { nodesIn, roadsIn, type PlacedRoad, type RoadTile } from './road-tiles';
import { armsAt, hasNoShownArm, isBare, nodesOf, sourcesOf, type SceneryScene } from './scenery-sources';
import { meshFor } from './shared-meshes';
import { Structures } from './structures';

export interface RoadScenery {
  tiles: Tile[];
  roads: RoadBatch[];
  signals: SignalSite[];
  lineside: Lineside[];
}

/** With more meshes than this made by edits, a tile is joined into one again. */
const MOST_EDITED = 24;

export class RoadDetail extends Gradual<RoadScenery> {
  private readonly memos = {
    stretches: new Memo<Stretch>(),
    batches: new Memo<RoadBatch>(),
    looks: new Memo<JunctionLook>(),
    furniture: new Memo<Mesh>(),
    structures: new Memo<Structure>(),
    tiles: new Memo<Tile>(),
  };

  private settled = new WeakSet<Mesh>();
  private asked: { scene: SceneryScene; tile: RoadTile } | undefined;
  /** What the value was made from, and whether the tiles around had a bearing on it. */
  private built: { sources: unknown[]; around: RoadTile[] | undefined } | undefined;

  /** Work in hand starts again at each edit, but finds all that it had done remembered. */
  show(scene: SceneryScene, tile: RoadTile, around: RoadTile[]): void {
    const { asked, built } = this;
    if (asked?.scene === scene && asked.tile === tile) return;
    this.asked = { scene, tile };
    const isCurrent =
      built &&
      this.isDone &&
      asked?.tile === tile &&
      sameItems(built.around ?? around, around) &&
      (!mayReach({ before: asked.scene, after: scene }, tile) || sameItems(built.sources, sourcesOf(scene, tile)));
    if (!isCurrent) this.begin(this.build(scene, tile, around));
  }

  private *build(scene: SceneryScene, tile: RoadTile, around: RoadTile[]): Job<RoadScenery> {
    const { memos } = this;
    const structures = new Structures(scene, around, memos.structures);
    const stretches: Stretch[] = [];
    for (const placed of roadsIn(tile)) {
      const shape = shapeOf(scene, placed.road.id);
      if (!shape) continue;
      stretches.push(...this.stretchesOf(scene, placed, shape));
      if (!placed.road.bare) structures.addRoad(shape, nodesOf(scene, placed.road));
      yield;
    }

    const side = scene.settings.drivingSide;
    const hostsOf = (onFoot: boolean) =>
      new Set(
        scene.spawners.flatMap(({ on, hidden, pedestrians = false }) => (hidden || pedestrians !== onFoot ? [] : on)),
      );
    const [spawning, walkingFrom] = [hostsOf(false), hostsOf(true)];
    const [solids, ghosts, signals]: [Mesh[], Mesh[], SignalSite[]] = [[], [], []];
    const lineside: Lineside[] = [];
    for (const { node } of nodesIn(tile)) {
      const junction = junctionOf(scene, node.id);
      if (!junction) continue;
      const { id, position, signal } = junction;
      const arms = () => armsAt(scene, junction);
      if (spawning.has(id))
        solids.push(memos.furniture.get(`gates ${serialOf(junction)}`, () => nodeSpawnerMesh(arms())));
      if (walkingFrom.has(id))
        solids.push(memos.furniture.get(`arches ${serialOf(junction)}`, () => sidewalkSpawnerMesh(arms())));
      if (node.hidden || hasNoShownArm(scene, junction)) continue;
      // A road that goes on beyond the map is left open.
      if (node.isEdge && junction.arms.length === 1) continue;
      const covered = signal ? junction.arms.map((arm) => structures.covers(arm)) : [];
      const roomy = junction.arms.map((arm) => {
        const shape = shapeOf(scene, arm.id);
        return shape && shape.end - shape.start >= ROOM_FOR_ARROWS;
      });
      const look = memos.looks.get(`${serialOf(junction)} ${roomy} ${side} ${covered}`, () =>
        countTracks(junction) > 0
          ? railJunctionLook(junction, arms(), side)
          : junctionLook(junction, arms(), side, covered),
      );
      if (look.lineside) lineside.push(look.lineside);
      if (isBare(scene, junction)) {
        if (signal) solids.push(memos.furniture.get(`masts ${serialOf(look)}`, () => mastsMesh(look)));
      } else {
        solids.push(look.mesh);
        if ((node.elevation ?? 0) < 0 && isBuried(scene, position)) ghosts.push(look.mesh);
        structures.addJunction(
          look,
          node,
          roadsAt(scene, id).flatMap((road) => nodesOf(scene, road)),
        );
      }
      if (signal)
        signals.push({ id, position, signal, armIds: junction.arms.map((arm) => arm.id), arms: look.heads, junction });
      yield;
    }

    solids.push(...this.islandsOf(scene, tile, around), ...structures.all.map(({ solid }) => solid));
    for (const mesh of solids) yield void packed(mesh, tile.origin);
    const shadows = structures.all.map(({ shadow }) => shadow);
    const tiles = [
      ...this.byAge(solids).flatMap((group) => tileOf('solid', tile.origin, group, memos.tiles)),
      ...tileOf('shadow', tile.origin, shadows, memos.tiles),
      ...tileOf('ghost', tile.origin, ghosts, memos.tiles),
    ];
    const roads = batchRoads(stretches, tile.origin, memos.batches);
    for (const memo of Object.values(memos)) memo.finishCompile();
    const looksAround = structures.all.length + signals.length > 0 || roadsIn(tile).some(isOnRing);
    this.built = { sources: sourcesOf(scene, tile), around: looksAround ? around : undefined };
    return { tiles, roads, signals, lineside };
  }

  /** What edits have made is joined apart from the rest, so that a drag does not copy a whole tile at every move. */
  private byAge(solids: Mesh[]): Mesh[][] {
    const edited = solids.filter((mesh) => !this.settled.has(mesh));
    if (this.built && edited.length <= MOST_EDITED) return [solids.filter((mesh) => this.settled.has(mesh)), edited];
    this.settled = new WeakSet(solids);
    return [solids];
  }

  /** The road, and the ghost of whatever part of it is buried. */
  private stretchesOf(scene: SceneryScene, placed: PlacedRoad, shape: RoadShape): Stretch[] {
    const [{ stretches }, { road }] = [this.memos, placed];
    const mesh = meshFor(scene.roadTypes, placed, shape);
    const key = `${serialOf(shape)} ${serialOf(mesh)}`;
    const whole = stretches.get(key, () => ({ mesh, pieces: piecesOf(shape), buried: false }));
    if (nodesOf(scene, road).every(({ elevation = 0 }) => elevation >= 0)) return [whole];
    const { terrain } = scene;
    const ground = terrain ? [terrain.cellSize, tilesUnder(terrain, shape.curve.box).map(serialOf)] : [];
    return [
      whole,
      stretches.get(`${key} under ${ground}`, () => ({ mesh, pieces: buriedPieces(scene, shape), buried: true })),
    ];
  }

  /** An island belongs to the tile of its ring's lowest id. */
  private islandsOf(scene: SceneryScene, tile: RoadTile, around: RoadTile[]): Mesh[] {
    const own = new Set(
      roadsIn(tile)
        .filter(isOnRing)
        .map(({ road }) => road),
    );
    if (own.size === 0) return [];
    return ringsOf(around.flatMap(roadsIn).map(({ road }) => road)).flatMap((ring) => {
      const isOnGround = ring
        .flatMap((road) => nodesOf(scene, road))
        .every(({ elevation = 0 }) => Math.abs(elevation) < 1);
      if (!isOnGround || ring.every(({ bare }) => bare) || !own.has(ring.reduce((a, b) => (a.id < b.id ? a : b))))
        return [];
      const shapes = ring.flatMap(({ id }) => shapeOf(scene, id) ?? []);
      if (shapes.length < ring.length) return [];
      return this.memos.furniture.get(`island ${shapes.map(serialOf)}`, () => islandMesh(shapes));
    });
  }
}

const isOnRing = ({ road }: PlacedRoad): boolean => road.type === 'roundabout';
