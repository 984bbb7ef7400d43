// Finds the roads and junctions that stand above the ground, and keeps each one's bridge until something near it changes.
import { boundsOf } from '../../maths/vectors';
import { boxOf, pointAt, type Box } from '../../network/curve';
import { boxAround, indexLanes, type LaneSearch } from '../../network/lane-index';
import type { Layout } from '../../network/layout-types';
import { Memo, serialOf } from '../../network/memo';
import type { RoadShape } from '../../network/roads/types';
import type { Point, RoadNode } from '../../scene/types';
import { HIGHEST_EMBANKMENT, type GroundScene } from '../../terrain/earthworks';
import { drawnGroundOf } from '../../terrain/fitted';
import { tilesUnder } from '../../terrain/tiles';
import { RAISED_FROM_HEIGHT } from '../deck';
import { passesUnder } from '../street-plans';
import { junctionStructure, roadStructure, type Structure, type Surroundings } from './bridge';
import type { JunctionLook } from './junction';

/** From a lane's middle to the far side of its sidewalk, and half a column. */
const PIER_CLEARANCE = 5.3;
/** A deck's width, its shadow and the banks of other roads all lie within this. */
const NEAR = 45;

const structures = new Memo<Structure>();

export class Structures {
  readonly all: Structure[] = [];
  private search: LaneSearch | undefined;

  constructor(
    private readonly scene: GroundScene,
    private readonly layout: Layout,
  ) {}

  addRoad(shape: RoadShape, nodes: RoadNode[]): void {
    const points = [...shape.bezier, pointAt(shape.curve, shape.curve.length / 2)];
    if (this.isRaised(nodes, points)) this.add(shape, boxOf(shape.curve), (around) => roadStructure(shape, around));
  }

  addJunction(look: JunctionLook, node: RoadNode, nodesBeside: RoadNode[]): void {
    const points = look.rims.flatMap((rim) => [rim[0].point, rim.at(-1)!.point]);
    if (points.length === 0 || !this.isRaised([node, ...nodesBeside], points)) return;
    const { min, max } = boundsOf(points);
    const box = { minX: min.x, minZ: min.z, maxX: max.x, maxZ: max.z };
    this.add(look, box, (around) => junctionStructure(look, node.position, around));
  }

  finish(): Structure[] {
    structures.finishCompile();
    return this.all;
  }

  /** Terrain is banked up to a low road, and a designer's level carries a road that is on it. */
  private isRaised(nodes: RoadNode[], points: Point[]): boolean {
    const { terrain, backdrops } = this.scene;
    const elevation = Math.max(...nodes.map((node) => node.elevation ?? 0));
    if (backdrops?.length) return elevation > 0;
    return terrain ? elevation > HIGHEST_EMBANKMENT : points.some(({ y }) => y > RAISED_FROM_HEIGHT);
  }

  private add(owner: object, box: Box, build: (around: Surroundings) => Structure): void {
    const { scene, layout } = this;
    const search = (this.search ??= indexLanes(layout.lanes));
    const near = search(box, NEAR).map((lane) => layout.lanes[lane].curve);
    const wider = { minX: box.minX - NEAR, minZ: box.minZ - NEAR, maxX: box.maxX + NEAR, maxZ: box.maxZ + NEAR };
    const tiles = scene.terrain ? tilesUnder(scene.terrain, wider) : [];
    const isClear = (top: Point) =>
      search(boxAround(top), PIER_CLEARANCE).every(
        (lane) => !passesUnder(layout.lanes[lane].curve, top, PIER_CLEARANCE),
      );
    const key = `${scene.terrain?.cellSize} ${[owner, ...near, ...tiles].map(serialOf)}`;
    this.all.push(structures.get(key, () => build({ groundAt: drawnGroundOf(scene), isClear })));
  }
}
