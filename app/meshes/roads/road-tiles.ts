// A scene's roads and junctions, sorted into tiles. This is all that is done for the whole scene at each edit.
import { comeWithin, type Bounds } from '../../maths/bounds';
import { boundsOf } from '../../maths/vectors';
import type { Layout } from '../../network/layout-types';
import type { Junction, RoadShape } from '../../network/roads/types';
import { findById } from '../../scene/lookup';
import type { Road, RoadNode, RoadType, Scene } from '../../scene/types';
import { Tiling, type Square } from '../tiling';

export type PlacedRoad = Bounds & { road: Road; shape: RoadShape; type: RoadType };
export type PlacedJunction = Bounds & { node: RoadNode; junction: Junction };
export type RoadTile = Square<PlacedRoad | PlacedJunction>;

/** Whatever bears on how a road looks lies within this many metres of it. */
const NEIGHBOURHOOD = 100;

export const roadsIn = ({ members }: RoadTile): PlacedRoad[] => members.filter((member) => 'road' in member);
export const junctionsIn = ({ members }: RoadTile): PlacedJunction[] => members.filter((member) => 'node' in member);

export class RoadTiles extends Tiling<PlacedRoad | PlacedJunction> {
  private readonly roads = new WeakMap<Road, PlacedRoad>();
  private readonly junctions = new WeakMap<RoadNode, PlacedJunction>();

  constructor() {
    super((member) => member);
  }

  show({ roads, nodes, roadTypes }: Pick<Scene, 'roads' | 'nodes' | 'roadTypes'>, layout: Layout): void {
    const members: RoadTile['members'] = [];
    const types = new Set(roadTypes);
    for (const road of roads) {
      const shape = road.hidden ? undefined : layout.roads.get(road.id);
      if (!shape) continue;
      let placed = this.roads.get(road);
      if (placed?.shape !== shape || !types.has(placed.type)) {
        const { min, max } = boundsOf(shape.bezier);
        this.roads.set(road, (placed = { min, max, road, shape, type: findById(roadTypes, road.type)! }));
      }
      members.push(placed);
    }
    for (const node of nodes) {
      const junction = layout.junctions.get(node.id);
      if (!junction) continue;
      let placed = this.junctions.get(node);
      if (placed?.junction !== junction) {
        this.junctions.set(node, (placed = { min: node.position, max: node.position, node, junction }));
      }
      members.push(placed);
    }
    this.update(members);
  }

  /** The tile itself is among them. */
  around(tile: RoadTile): RoadTile[] {
    return [...this.tiles.values()].filter((other) => comeWithin(tile, other, NEIGHBOURHOOD));
  }
}
