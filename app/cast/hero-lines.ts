// A hero's route as lines to draw.
import { keySamples } from '../meshes/lane-strips';
import { pointAt } from '../network/curve';
import { layoutScene, type LayoutScene } from '../network/layout';
import type { Lane } from '../network/layout-types';
import type { Hero, Point, Scene } from '../scene/types';
import { stretchesOf } from '../transit/legs';
import { planHero } from './hero-route';

export interface HeroLines {
  /** One to each point, as far as there is a way; then straight on through the rest. */
  legs: Point[][];
  gap: Point[];
}

/** `network` is the scene whose lanes to use. */
export function linesOfHero(scene: Scene, hero: Hero, network: LayoutScene = scene): HeroLines {
  const { lanes } = layoutScene(network);
  const plan = planHero(scene, lanes, hero);
  const legs = plan.passes.map(({ at, spot }, index) => {
    const from = index > 0 ? plan.passes[index - 1] : { at: 0, spot: plan.start! };
    const route = [...plan.lanes.slice(from.at, at), spot.lane];
    const stretches = stretchesOf(lanes, route, from.spot, spot);
    return [
      from.spot.position,
      ...stretches.flatMap(({ lane, start, end }) => pointsBetween(lanes[lane], start, end)),
      spot.position,
    ];
  });
  return { legs, gap: plan.isWhole ? [] : [hero.position, ...hero.route].slice(legs.length) };
}

/** Its ends are left to its neighbours, so that a change of lane is drawn as a slant. */
function pointsBetween({ curve, turn }: Lane, start: number, end: number): Point[] {
  const distances = keySamples(curve).map((sample) => sample * curve.spacing);
  return distances.filter((each) => turn || (each > start && each < end)).map((each) => pointAt(curve, each));
}
