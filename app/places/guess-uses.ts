// A plausible use for each building that has none, from its size and the road that it stands on.
import { typeOf } from '../edits/roads/lines';
import { streamFor, uniform } from '../maths/random';
import { roadIndex } from '../picking/pick-road';
import { footprintOf } from '../scene/buildings';
import { groundAreaOf } from '../scene/places';
import type { Building, Scene, Use } from '../scene/types';

/** Anything smaller is a shed or a garage. In square metres, as are the next. */
const SMALLEST = 35;
const LARGE = 700;
const TOWER_HEIGHT = 30;
const MAIN_ROAD = { priority: 2, within: 12 };

/** The chances of work, a shop and leisure; the rest are homes. */
function chancesFor(scene: Scene, building: Building): [number, number, number] {
  if (building.height >= TOWER_HEIGHT) return [0.55, 0, 0];
  if (groundAreaOf(building) >= LARGE) return [0.4, 0.1, 0.07];
  const roads = roadIndex(scene).near(footprintOf(building), MAIN_ROAD.within);
  const isOnMainRoad = roads.some(({ road }) => typeOf(scene, road).priority >= MAIN_ROAD.priority);
  return isOnMainRoad ? [0.2, 0.2, 0.03] : [0.1, 0.04, 0.015];
}

export function guessUses(scene: Scene): Map<string, Use> {
  const uses = new Map<string, Use>();
  for (const building of scene.buildings) {
    if (building.use || building.locked || groundAreaOf(building) < SMALLEST) continue;
    const [work, shop, leisure] = chancesFor(scene, building);
    const draw = uniform(streamFor(1, building.id), 0);
    uses.set(
      building.id,
      draw < work ? 'work' : draw < work + shop ? 'shop' : draw < work + shop + leisure ? 'leisure' : 'home',
    );
  }
  return uses;
}
