// Puts props on a scene's terrain, clear of its roads and of each other.
import { Mesh } from '../../app/meshes/mesh';
import { nearestOnCurve } from '../../app/network/curve';
import { layoutScene } from '../../app/network/layout';
import type { RoadShape } from '../../app/network/roads/types';
import type { Scene } from '../../app/scene/types';
import { drawnGroundOf } from '../../app/terrain/fitted';
import type { HeightAt } from '../../app/terrain/height';
import { covers } from './lots';
import { addTree, outline, random, type Lot, type Town } from './props';

const emptyTown = (): Town => ({ solids: new Mesh(), paving: new Mesh(), shadows: new Mesh() });
/** A shadow on a slope is flat between its corners, where the ground is not. */
const SHADOW_LIFT = 0.25;

export class Land {
  readonly town = emptyTown();
  readonly groundAt: HeightAt;
  readonly roads: RoadShape[];
  private readonly taken: Lot[] = [];

  constructor(private readonly scene: Scene) {
    this.groundAt = drawnGroundOf(scene);
    this.roads = [...layoutScene(scene).roads.values()];
  }

  /** From the nearest sidewalk. A junction takes more room than its roads. */
  roadGap(x: number, z: number): number {
    const junctions = [...layoutScene(this.scene).junctions.values()].filter(({ arms }) => arms.length > 2);
    return Math.min(
      ...this.roads.map(
        ({ curve, profile }) => nearestOnCurve(curve, { x, z }).gap - profile.halfWidth - profile.sidewalk,
      ),
      ...junctions.map(({ position }) => Math.hypot(position.x - x, position.z - z) - 16),
    );
  }

  reserve(lot: Lot): void {
    this.taken.push(lot);
  }

  /** Stands what `add` makes at y = 0 on the lowest corner of a lot, if the lot is free, dry and `room` from a road. */
  build(lot: Lot, room: number, add: (town: Town) => void): void {
    const corners = outline(lot);
    const base = Math.min(...corners.map(([x, , z]) => this.groundAt(x, z)));
    const isTaken = (other: Lot) =>
      covers({ ...other, width: other.width + lot.width, depth: other.depth + lot.depth }, lot.x, lot.z, 0);
    if (base < -1.5 || this.taken.some(isTaken) || corners.some(([x, , z]) => this.roadGap(x, z) < room)) return;
    this.reserve(lot);
    const prop = emptyTown();
    add(prop);
    const draped = (x: number, z: number) => this.groundAt(x, z) + (this.groundAt(x, z) === 0 ? 0 : SHADOW_LIFT);
    for (const part of ['solids', 'paving', 'shadows'] as const) {
      const { corners, finishes } = prop[part];
      for (let at = 0; at < corners.length; at += 3) {
        corners[at + 1] += part === 'solids' ? base : draped(corners[at], corners[at + 2]);
      }
      this.town[part].corners.push(...corners);
      this.town[part].finishes.push(...finishes);
    }
  }

  plant(x: number, z: number, room: number, size?: number): void {
    this.build({ x, z, width: 3, depth: 3 }, room, (town) => addTree(town, x, z, size));
  }

  /** Clumps of up to `trees` each, scattered over an area. */
  plantGroves(area: Lot, groves: number, trees: number, room = 6): void {
    for (let grove = 0; grove < groves; grove++) {
      const [x, z] = [area.x + (random() - 0.5) * area.width, area.z + (random() - 0.5) * area.depth];
      for (let tree = random() * trees; tree > 0; tree--) {
        this.plant(x + (random() - 0.5) * 34, z + (random() - 0.5) * 34, room, 1.05 + random() * 0.8);
      }
    }
  }
}
