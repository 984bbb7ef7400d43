// A scene's roads and nodes, sorted into tiles. This needs no layout, and an edit costs only what it changed.
import { comeWithin, type Bounds3 } from '../../maths/bounds';
import { boundsOf } from '../../maths/vectors';
import type { Bezier } from '../../network/curve';
import { bezierOf } from '../../network/roads/centre-line';
import { listChanges } from '../../scene/list-changes';
import { findById, roadsAt } from '../../scene/lookup';
import type { Road, RoadNode, RoadType, Scene } from '../../scene/types';
import { Tiling, type Square } from '../tiling';

export type PlacedRoad = Bounds3 & { road: Road; bezier: Bezier; type: RoadType };
export type PlacedNode = Bounds3 & { node: RoadNode };
export type RoadTile = Square<PlacedRoad | PlacedNode>;

/** Whatever bears on how a road looks lies within this many metres of it. */
const NEIGHBOURHOOD = 100;

export const roadsIn = ({ members }: RoadTile): PlacedRoad[] => members.filter((member) => 'road' in member);
export const nodesIn = ({ members }: RoadTile): PlacedNode[] => members.filter((member) => 'node' in member);

type Roads = Pick<Scene, 'roads' | 'nodes' | 'roadTypes'>;

export class RoadTiles extends Tiling<PlacedRoad | PlacedNode> {
  private readonly placed = new Map<Road | RoadNode, PlacedRoad | PlacedNode>();
  private shown: Roads = { roads: [], nodes: [], roadTypes: [] };

  constructor() {
    super((member) => member);
  }

  show(scene: Roads): void {
    const { shown, placed } = this;
    const nodes = listChanges(shown.nodes, scene.nodes);
    const roads = listChanges(shown.roads, scene.roads);
    const stale = new Set(
      shown.roadTypes === scene.roadTypes
        ? [...roads.come, ...nodes.come.flatMap(({ id }) => roadsAt(scene, id))]
        : scene.roads,
    );
    const gone = [...nodes.gone, ...roads.gone, ...stale].flatMap((record) => {
      const member = placed.get(record);
      placed.delete(record);
      return member ?? [];
    });
    const come = [
      ...[...stale].filter(({ hidden }) => !hidden).map((road) => placedRoad(scene, road)),
      ...nodes.come.map((node) => ({ min: node.position, max: node.position, node })),
    ];
    for (const member of come) placed.set('road' in member ? member.road : member.node, member);
    this.update({ gone, come });
    this.shown = scene;
  }

  /** The tile itself is among them. */
  around(tile: RoadTile): RoadTile[] {
    return [...this.tiles.values()].filter((other) => comeWithin(tile, other, NEIGHBOURHOOD));
  }
}

function placedRoad(scene: Roads, road: Road): PlacedRoad {
  const bezier = bezierOf(scene, road);
  const { min, max } = boundsOf(bezier);
  return { min, max, road, bezier, type: findById(scene.roadTypes, road.type)! };
}
