// A scene's places, numbered.
import Flatbush from 'flatbush';
import { capacityOf } from '../../app/scene/places';
import { USES } from '../../app/scene/schema-buildings';
import type { Building, Point, Scene, Use } from '../../app/scene/types';

const towns = new WeakMap<Building[], Town>();

export function townOf({ buildings }: Pick<Scene, 'buildings'>): Town {
  if (!towns.has(buildings)) towns.set(buildings, new Town(buildings));
  return towns.get(buildings)!;
}

export class Town {
  readonly places: Building[];
  readonly capacities: number[];
  readonly indexOf: Map<string, number>;
  readonly byUse = Object.fromEntries(USES.map((use) => [use, [] as number[]])) as Record<Use, number[]>;
  private readonly indexes: Partial<Record<Use, Flatbush>> = {};

  constructor(buildings: Building[]) {
    this.places = buildings.filter(({ use }) => use);
    this.capacities = this.places.map(capacityOf);
    this.indexOf = new Map(this.places.map(({ id }, place) => [id, place]));
    this.places.forEach(({ use }, place) => this.byUse[use!].push(place));
  }

  /** Nearest first. */
  nearest(use: Use, { x, z }: Point, count: number): number[] {
    const places = this.byUse[use];
    if (places.length === 0) return [];
    if (!this.indexes[use]) {
      const index = (this.indexes[use] = new Flatbush(places.length));
      for (const place of places) index.add(this.places[place].position.x, this.places[place].position.z);
      index.finish();
    }
    return this.indexes[use].neighbors(x, z, count).map((found) => places[found]);
  }

  /** Whether the same people would live and work in the same places. */
  isLike({ places, capacities }: Town): boolean {
    return (
      places.length === this.places.length &&
      places.every(
        ({ id, use }, at) =>
          id === this.places[at].id && use === this.places[at].use && capacities[at] === this.capacities[at],
      )
    );
  }
}
