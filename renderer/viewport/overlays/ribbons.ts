// Ribbons along lanes, in tiles. A tile's geometry lasts as long as its curves, so new values only rewrite a byte for
// each vertex; and both jobs are done a few milliseconds at a time, so a whole city never holds up the page.
import { BufferAttribute, BufferGeometry, Group, Mesh, type Material, type Vector3 } from 'three';
import { lineOfCurve, stripsAlong, type Strips } from '../../../app/meshes/lane-strips';
import type { Curve, Lane } from '../../../app/network/layout-types';

const TILE_SIZE = 1024;
const SLICE_MS = 5;
const LANES_AT_A_TIME = 4096;

type Painted = Pick<Lane, 'curve' | 'turn'>;

export interface RibbonMaterials {
  lanes: Material;
  turns: Material;
}

export interface Painting {
  lanes: Painted[];
  /** The indices of those to draw. By default all are ready to be, and a level of 0 leaves one out. */
  only?: number[];
  levelOf: (lane: number) => number;
}

export function ribbonGeometry({ positions, rights, indices }: Strips): BufferGeometry {
  return new BufferGeometry()
    .setIndex(new BufferAttribute(indices, 1))
    .setAttribute('position', new BufferAttribute(positions, 3))
    .setAttribute('right', new BufferAttribute(rights, 2))
    .setAttribute('level', new BufferAttribute(new Uint8Array(positions.length / 3), 1));
}

class Tile extends Mesh {
  private readonly ends: Uint32Array;

  constructor(
    readonly curves: Curve[],
    readonly isOfTurns: boolean,
  ) {
    const strips = stripsAlong(curves.map(lineOfCurve));
    super(ribbonGeometry(strips));
    this.position.fromArray(strips.origin);
    this.ends = strips.ends;
  }

  paint(members: number[], levelOf: Painting['levelOf']): void {
    const levels = this.geometry.getAttribute('level');
    let vertex = 0;
    members.forEach((lane, at) => {
      for (const level = levelOf(lane); vertex < this.ends[at]; vertex++) levels.array[vertex] = level;
    });
    levels.needsUpdate = true;
  }
}

export class Ribbons extends Group {
  private readonly tiles = new Map<number, Tile>();
  private grouped: (Pick<Painting, 'lanes' | 'only'> & { groups: Map<number, number[]> }) | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private work: Generator | undefined;
  private waiting: [Painting, RibbonMaterials] | undefined;

  constructor(private readonly onChange: () => void) {
    super();
  }

  /** Work under way is finished first, so that paintings in quick succession cannot starve the last tiles. */
  show(painting: Painting, materials: RibbonMaterials): void {
    this.waiting = [painting, materials];
    if (!this.work) this.carryOn();
  }

  /** Turns are most of the geometry, and from afar cannot be told apart. */
  hideTurnsBeyond(distance: number, eye: Vector3): void {
    for (const tile of this.tiles.values()) {
      tile.visible = !tile.isOfTurns || tile.position.distanceTo(eye) < distance + TILE_SIZE;
    }
  }

  release(): void {
    clearTimeout(this.timer);
    this.work = this.waiting = this.grouped = undefined;
    for (const key of this.tiles.keys()) this.drop(key);
    this.onChange();
  }

  private carryOn(): void {
    const sliceEnd = performance.now() + SLICE_MS;
    do {
      if (!this.work && this.waiting) [this.work, this.waiting] = [this.paint(...this.waiting), undefined];
      if (this.work?.next().done) this.work = undefined;
    } while ((this.work ?? this.waiting) && performance.now() < sliceEnd);
    if (this.work ?? this.waiting) this.timer = setTimeout(() => this.carryOn());
    if (!this.work) this.onChange();
  }

  private *paint({ lanes, only, levelOf }: Painting, materials: RibbonMaterials): Generator {
    const isRegrouped = this.grouped?.lanes !== lanes || this.grouped.only !== only;
    if (isRegrouped) this.grouped = { lanes, only, groups: yield* groupByTile(lanes, only) };
    const { groups } = this.grouped!;
    for (const key of this.tiles.keys()) if (!groups.has(key)) this.drop(key);
    for (const [key, members] of groups) {
      const tile = isRegrouped ? this.tileOf(key, lanes, members) : this.tiles.get(key)!;
      tile.material = tile.isOfTurns ? materials.turns : materials.lanes;
      tile.paint(members, levelOf);
      yield;
    }
  }

  private tileOf(key: number, lanes: Painted[], members: number[]): Tile {
    const curves = members.map((lane) => lanes[lane].curve);
    const old = this.tiles.get(key);
    if (old?.curves.length === curves.length && curves.every((curve, at) => curve === old.curves[at])) return old;
    if (old) this.drop(key);
    const tile = new Tile(curves, lanes[members[0]].turn !== undefined);
    this.tiles.set(key, tile);
    this.add(tile);
    return tile;
  }

  private drop(key: number): void {
    this.tiles.get(key)!.removeFromParent().geometry.dispose();
    this.tiles.delete(key);
  }
}

function* groupByTile(lanes: Painted[], only: number[] | undefined): Generator<undefined, Map<number, number[]>> {
  const groups = new Map<number, number[]>();
  for (let at = 0; at < (only ?? lanes).length; at++) {
    const lane = only ? only[at] : at;
    const { curve, turn } = lanes[lane];
    const cell = Math.floor(curve.points[0] / TILE_SIZE) * TILE_SIZE + Math.floor(curve.points[2] / TILE_SIZE);
    const key = 2 * cell + Number(turn !== undefined);
    (groups.get(key) ?? groups.set(key, []).get(key)!).push(lane);
    if (at % LANES_AT_A_TIME === LANES_AT_A_TIME - 1) yield;
  }
  return groups;
}
