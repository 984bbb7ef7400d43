// Finds the roads and junctions that stand above the ground, and keeps each one's bridge until something near it changes.
import { comeWithin, type Bounds3 } from '../../maths/bounds';
import { boundsOf, groundDistance } from '../../maths/vectors';
import { nearestOnCurve, pointAt } from '../../network/curve';
import { junctionOf, layoutScene, shapeOf } from '../../network/layout';
import type { Box, Curve } from '../../network/layout-types';
import { serialOf, type Memo } from '../../network/memo';
import type { JunctionArm, RoadShape } from '../../network/roads/types';
import type { Point, RoadNode } from '../../scene/types';
import { HIGHEST_EMBANKMENT, type GroundScene } from '../../terrain/earthworks';
import { drawnGroundOf } from '../../terrain/fitted';
import { tilesUnder } from '../../terrain/tiles';
import { RAISED_FROM_HEIGHT } from '../deck';
import { MAST_HEIGHT } from '../signal';
import { passesUnder } from '../street-plans';
import { EDGE } from '../street-style';
import { junctionStructure, roadStructure, type Structure, type Surroundings } from './bridge';
import type { JunctionLook, Rim } from './junction';
import type { RoadTile } from './road-tiles';

/** What a pier must keep off: all within `reach` of a curve. */
interface Obstacle {
  curve: Curve;
  reach: number;
}

const PIER_CLEARANCE = 1.5;
const LOWEST_DECK = 3.5;
/** A deck's width, its shadow and the banks of other roads all lie within this. */
const NEAR = 45;

export class Structures {
  readonly all: Structure[] = [];

  constructor(
    private readonly scene: GroundScene,
    private readonly around: RoadTile[],
    private readonly memo: Memo<Structure>,
  ) {}

  addRoad(shape: RoadShape, nodes: RoadNode[]): void {
    const points = [...shape.bezier, pointAt(shape.curve, shape.curve.length / 2)];
    if (this.isRaised(nodes, points)) this.add(shape, shape.curve.box, (around) => roadStructure(shape, around));
  }

  addJunction(look: JunctionLook, node: RoadNode, nodesBeside: RoadNode[]): void {
    const points = look.rims.flatMap((rim) => [rim[0].point, rim.at(-1)!.point]);
    const needsWalls = this.scene.terrain && look.rims.some(isSteep);
    if (points.length === 0 || !(needsWalls || this.isRaised([node, ...nodesBeside], points))) return;
    const { min, max } = boundsOf(points);
    const box = { minX: min.x, minZ: min.z, maxX: max.x, maxZ: max.z };
    this.add(look, box, (around) => junctionStructure(look, node.position, around));
  }

  /** Whether a road passes over an arm's mouth, lower than a signal mast reaches. */
  covers({ mouth, halfWidth }: JunctionArm): boolean {
    const spot = { min: mouth, max: mouth };
    return this.around.some(({ members }) =>
      members.some((member) => {
        if (!('road' in member) || member.max.y < mouth.y + LOWEST_DECK || !comeWithin(member, spot, NEAR))
          return false;
        const shape = shapeOf(this.scene, member.road.id);
        if (!shape) return false;
        const { distance, gap } = nearestOnCurve(shape.curve, mouth);
        const rise = pointAt(shape.curve, distance).y - mouth.y;
        return (
          rise > LOWEST_DECK &&
          rise < MAST_HEIGHT + 1 &&
          gap < shape.profile.halfWidth + shape.profile.sidewalk + halfWidth
        );
      }),
    );
  }

  /** Terrain is banked up to a low road, and a designer's level carries a road that is on it. */
  private isRaised(nodes: RoadNode[], points: Point[]): boolean {
    const { terrain, backdrops } = this.scene;
    const elevation = Math.max(...nodes.map((node) => node.elevation ?? 0));
    if (backdrops?.length) return elevation > 0;
    return terrain ? elevation > HIGHEST_EMBANKMENT : points.some(({ y }) => y > RAISED_FROM_HEIGHT);
  }

  private add(owner: object, box: Box, build: (around: Surroundings) => Structure): void {
    const { scene } = this;
    const near = this.obstaclesNear(box);
    const wider = { minX: box.minX - NEAR, minZ: box.minZ - NEAR, maxX: box.maxX + NEAR, maxZ: box.maxZ + NEAR };
    const tiles = scene.terrain ? tilesUnder(scene.terrain, wider) : [];
    const isClear = (top: Point) => near.every(({ curve, reach }) => !passesUnder(curve, top, reach + PIER_CLEARANCE));
    const others = near.map(({ curve, reach }) => `${serialOf(curve)}/${reach}`);
    const key = `${scene.terrain?.cellSize} ${[owner, ...tiles].map(serialOf)} ${others}`;
    this.all.push(this.memo.get(key, () => build({ groundAt: drawnGroundOf(scene), isClear })));
  }

  /** Roads, and the lanes of junctions and paths. */
  private obstaclesNear(box: Box): Obstacle[] {
    const bounds = boundsOfBox(box);
    const members = this.around.flatMap((tile) => tile.members.filter((member) => comeWithin(member, bounds, NEAR)));
    const paths =
      this.scene.paths.length === 0 ? [] : layoutScene(this.scene).lanes.filter(({ pathId }) => pathId !== undefined);
    const lanes = [
      ...members.flatMap((member) => ('node' in member && junctionOf(this.scene, member.node.id)?.turns) || []),
      ...paths.filter(({ curve }) => comeWithin(boundsOfBox(curve.box), bounds, NEAR)),
    ];
    const roads = members.flatMap((member) => ('road' in member && shapeOf(this.scene, member.road.id)) || []);
    return [
      ...roads.map(({ curve, profile }) => ({ curve, reach: profile.halfWidth + profile.sidewalk })),
      ...lanes.map(({ curve }) => ({ curve, reach: EDGE.kerb })),
    ];
  }
}

/** The ground cannot be banked up to a corner between roads at very different heights. */
function isSteep(rim: Rim): boolean {
  const [from, to] = [rim[0].point, rim.at(-1)!.point];
  return Math.abs(to.y - from.y) > 0.2 * Math.max(6, groundDistance(from, to));
}

const boundsOfBox = ({ minX, minZ, maxX, maxZ }: Box): Bounds3 => ({
  min: { x: minX, y: 0, z: minZ },
  max: { x: maxX, y: 0, z: maxZ },
});
