// Building places, and giving buildings a use.
import { hash, streamFor } from '../maths/random';
import { dot, groundDistance, minus, rightOf } from '../maths/vectors';
import { designOf, type Density } from '../places/designs';
import { Land } from '../places/land';
import { buildingOn, lotBeside, plotsAlong, SIDES, type Plot } from '../places/lots';
import { lowest } from '../picking/lens';
import { buildingIndex } from '../picking/pick-building';
import { hitOn, roadIndex } from '../picking/pick-road';
import { BARRIER_FROM_SPEED } from '../network/roads/junction';
import { idMaker } from '../scene/ids';
import { LIMITS } from '../scene/limits';
import { roomIn } from '../scene/places';
import type { Building, Point, Road, Scene, Use } from '../scene/types';
import { lineOf, nodeAt, typeOf } from './roads/lines';

export interface PlaceKind {
  use: Use;
  density: Density;
}

/** A click this near a road builds beside it. */
const SNAP_REACH = 45;
/** Metres along the road to try, where the lot at the click is not free. */
const SLIDES = [0, 2, -2, 4, -4, 7, -7, 10, -10];

/** Whether a door could open on it. */
function isFrontable(scene: Scene, road: Road): boolean {
  const { isRail, speedLimit } = typeOf(scene, road);
  const isOffGround = [road.from, road.to].every((id) => nodeAt(scene, id).elevation);
  return !isRail && !isOffGround && (road.speedLimit ?? speedLimit) < BARRIER_FROM_SPEED;
}

const frontableNear = (scene: Scene, point: Point, reach: number): Road[] =>
  [
    ...new Set(
      roadIndex(scene)
        .near([point], reach)
        .map(({ road }) => road),
    ),
  ].filter((road) => isFrontable(scene, road));

/** Where a click would build: facing the nearest road, or just there if none is near. */
export function plotAt(
  scene: Scene,
  point: Point,
  { use, density }: PlaceKind,
): Plot & { isFree: boolean; road?: Road } {
  const design = designOf(use, density, scene.buildings.length);
  const land = new Land(scene);
  const hits = frontableNear(scene, point, SNAP_REACH).map((road) => hitOn(scene, road, point));
  const hit = lowest(hits, (each) => groundDistance(each.point, point), SNAP_REACH);
  if (!hit) {
    const lot = { centre: point, facing: { x: 0, y: 0, z: 1 }, width: design.width, depth: design.depth };
    return { lot, design, isFree: land.isFree(lot) };
  }
  const { road, distance } = hit;
  const side = dot(minus(point, hit.point), rightOf(lineOf(scene, road).at(distance).direction)) < 0 ? -1 : 1;
  const lots = SLIDES.map((slide) => lotBeside(scene, { road, side }, distance + slide, design));
  const free = lots.find((lot) => land.isFree(lot));
  return { lot: free ?? lots[0], design, isFree: free !== undefined, road };
}

/** While every home is taken, the number of citizens follows the room in them. So the first homes bring the first citizens. */
export function withResidents(before: Scene, after: Scene): Scene {
  const { settings } = after;
  const [had, has] = [roomIn(before, 'home'), roomIn(after, 'home')];
  const { citizens } = settings.city;
  if (had === has || citizens < had || (citizens > had && citizens >= has)) return after;
  return {
    ...after,
    settings: { ...settings, city: { ...settings.city, citizens: Math.min(has, LIMITS.citizens.max) } },
  };
}

export function addPlace(scene: Scene, plot: Plot): Scene {
  const building = buildingOn(plot, idMaker(scene)(plot.design.use));
  return withResidents(scene, { ...scene, buildings: [...scene.buildings, building] });
}

/** A capacity that was set for one use does not suit another. */
const withUse = ({ use: _use, capacity: _capacity, ...plain }: Building, use: Use | undefined): Building =>
  use ? { ...plain, use } : plain;

export function setUses(scene: Scene, uses: ReadonlyMap<string, Use | undefined>): Scene {
  const buildings = scene.buildings.map((building) =>
    uses.has(building.id) && uses.get(building.id) !== building.use
      ? withUse(building, uses.get(building.id))
      : building,
  );
  return buildings.every((building, at) => building === scene.buildings[at])
    ? scene
    : withResidents(scene, { ...scene, buildings });
}

/**
 * One stroke of the brush. A road is divided into lots when it is first touched, and each is built on once the brush
 * covers it, so that they are evenly spaced however the hand moves.
 */
export class PlaceStroke {
  readonly built: Building[] = [];
  readonly converted = new Map<Building, Building>();
  private readonly land: Land;
  private readonly newId: (stem: string) => string;
  private readonly vacant = new Map<Road, Plot[]>();
  private result: Scene | undefined;

  /** One that `replaces` builds nothing, and changes the use of buildings that have one too. */
  constructor(
    private readonly start: Scene,
    private readonly kind: PlaceKind,
    private readonly replaces: boolean,
  ) {
    [this.land, this.newId] = [new Land(start), idMaker(start)];
  }

  dab(centre: Point, radius: number): void {
    const { start, kind, built, converted } = this;
    const isUnder = (point: Point) => groundDistance(point, centre) <= radius;
    const before = built.length + converted.size;
    for (const { building } of buildingIndex(start).near([centre], radius)) {
      const mayChange = !building.locked && building.use !== kind.use && (this.replaces || !building.use);
      if (mayChange && !converted.has(building) && isUnder(building.position))
        converted.set(building, withUse(building, kind.use));
    }
    for (const road of this.replaces ? [] : frontableNear(start, centre, radius + SNAP_REACH)) {
      if (groundDistance(hitOn(start, road, centre).point, centre) > radius + SNAP_REACH / 2) continue;
      const plots = this.vacant.get(road) ?? this.divide(road);
      for (const plot of plots.filter(({ lot }) => isUnder(lot.centre))) {
        if (start.buildings.length + built.length < LIMITS.buildings)
          built.push(buildingOn(plot, this.newId(kind.use)));
      }
      this.vacant.set(
        road,
        plots.filter(({ lot }) => !isUnder(lot.centre)),
      );
    }
    if (built.length + converted.size > before) this.result = undefined;
  }

  get scene(): Scene {
    const { start, built, converted } = this;
    if (built.length + converted.size === 0) return start;
    return (this.result ??= withResidents(start, {
      ...start,
      buildings: [...start.buildings.map((building) => converted.get(building) ?? building), ...built],
    }));
  }

  private divide(road: Road): Plot[] {
    const { start, land, kind } = this;
    return SIDES.flatMap((side) => {
      const stream = streamFor(side, road.id);
      return plotsAlong(start, land, { road, side }, (_, count) =>
        designOf(kind.use, kind.density, hash(stream, count)),
      );
    });
  }
}
