// Lines the streets with places: work and shops toward the centre and on the avenues, houses toward the edge. Each use is
// then thinned out or built higher until it holds what the town needs.
import { hash, streamFor, uniform } from '../maths/random';
import { clamp, norm } from '../maths/vectors';
import { designOf, type Design } from '../places/designs';
import { Land } from '../places/land';
import { buildingOn, plotsAlong, SIDES, type Plot } from '../places/lots';
import { capacityOf } from '../scene/places';
import { USES } from '../scene/schema-buildings';
import type { Building, Point, Road, Scene, Use } from '../scene/types';
import type { TownSize } from './town-size';

/** Room for each citizen. */
const NEEDS: Record<Use, number> = { home: 1.04, work: 0.62, shop: 0.2, leisure: 0.16 };
const MOST_STOREYS: Record<Use, number> = { home: 50, work: 70, shop: 4, leisure: 1 };
const ROUNDS = 20;
/** Low buildings stay low until the rest have been raised this often. */
const TALL_ROUNDS = 3;

/** 1 at the centre and 0 at the edge. */
const centralityOf = ({ halfColumns, halfRows, blockLength, blockDepth }: TownSize, { x, z }: Point): number =>
  clamp(1 - norm(x / (halfColumns * blockLength), z / (halfRows * blockDepth)), 0, 1);

function designFor(size: TownSize, road: Road, point: Point, seed: number): Design {
  const { citizens, urbanity } = size;
  const centrality = centralityOf(size, point);
  const core = centrality * centrality;
  const isMain = road.type !== 'street';
  const work = 0.03 + 0.07 * urbanity + 0.7 * core * centrality;
  const shop = isMain ? 0.2 + 0.3 * centrality : 0.025 + 0.08 * core;
  const draw = uniform(seed, 10);
  const use = draw < work ? 'work' : draw < work + shop ? 'shop' : draw > 0.965 ? 'leisure' : 'home';

  const intensity =
    centrality * Math.min(1, citizens / 4000) + (isMain ? 0.15 : 0) + (0.3 + 0.45 * urbanity) * uniform(seed, 11);
  const isTall = uniform(seed, 12) < 6 * Math.sqrt(urbanity) * (centrality - 0.78);
  const design = designOf(use, isTall ? 'high' : intensity > 0.82 ? 'medium' : 'low', seed);
  const isTower = isTall && (use === 'home' || use === 'work');
  return {
    ...design,
    storeys: Math.round(design.storeys * (isTower ? 0.7 + 12 * urbanity * (centrality - 0.78) : 1)),
    // A city's buildings stand further apart, so that a million citizens do not need too many.
    gap: design.gap + Math.round(urbanity * (4 + 38 * (1 - centrality))),
  };
}

const roomOn = (plot: Plot): number => capacityOf(buildingOn(plot, ''));

/** Keeps the plots that come first, as far as they are needed; if all are too few, adds storeys, most to the tallest. */
function fitted(plots: Plot[], need: number): Plot[] {
  let room = 0;
  const kept = plots.filter((plot) => room < need && (room += roomOn(plot)));
  const isLow = ({ design }: Plot) => design.storeys <= 2 || design.width < 14;
  for (let round = 0; room < need && round < ROUNDS; round++) {
    for (const plot of round < TALL_ROUNDS ? kept.filter((each) => !isLow(each)) : kept) {
      if (room >= need) break;
      const { storeys, use } = plot.design;
      if (storeys >= MOST_STOREYS[use]) continue;
      room -= roomOn(plot);
      plot.design = { ...plot.design, storeys: storeys + Math.ceil(storeys / 4) };
      room += roomOn(plot);
    }
  }
  return kept;
}

export function townPlaces(size: TownSize, streets: Scene): Building[] {
  const land = new Land(streets);
  const mainFirst = [...streets.roads].sort((a, b) => +(a.type === 'street') - +(b.type === 'street'));
  const plots = mainFirst.flatMap((road) =>
    SIDES.flatMap((side) => {
      const stream = streamFor(side, road.id);
      return plotsAlong(streets, land, { road, side }, (point, count) =>
        designFor(size, road, point, hash(stream, count)),
      );
    }),
  );
  // Chance blurs the edge where the town thins out.
  const ranked = plots
    .map((plot, index) => ({ plot, rank: centralityOf(size, plot.lot.centre) + uniform(1, index) }))
    .sort((a, b) => b.rank - a.rank)
    .map(({ plot }) => plot);
  // Even a hamlet has one of everything.
  USES.forEach((use, index) => {
    const { design } = ranked[index];
    ranked[index].design = { ...design, use, storeys: Math.min(design.storeys, MOST_STOREYS[use]) };
  });

  return USES.flatMap((use) => {
    const own = ranked.filter(({ design }) => design.use === use);
    return fitted(own, NEEDS[use] * size.citizens).map((plot, index) => buildingOn(plot, `${use}-${index + 1}`));
  });
}
