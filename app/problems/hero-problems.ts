import { HERO_REACH, heroSpotNear, planHero, typeOfHero } from '../cast/hero-route';
import type { LaneNetwork } from '../network/types';
import type { Scene } from '../scene/types';
import { deletingFix, refTo, settingFix } from './fix';
import { quoted } from './lane-owner';
import { warning, type Problem } from './problem';

const NO_LANE = `no lane that its vehicle may use is within ${HERO_REACH} m`;

export function* strandedHeroes(scene: Scene, { lanes }: LaneNetwork): Generator<Problem> {
  for (const hero of scene.heroes) {
    const { start, passes, isWhole } = planHero(scene, lanes, hero);
    if (isWhole) continue;
    const ref = refTo('heroes', hero);
    const fault = (reason: string, position = hero.position, fix = deletingFix(scene, 'Delete the Hero', ref)) =>
      warning('no-hero-route', `${quoted(hero)} cannot set out: ${reason}.`, [ref], position, fix);
    if (!start) yield fault(NO_LANE);
    else if (hero.route.length === 0) yield fault('its route has no points');
    else {
      const [index, point] = [passes.length, hero.route[passes.length]];
      const reason = heroSpotNear(lanes, point, typeOfHero(scene, hero))
        ? `there is no way to point ${index + 1} of its route`
        : `${NO_LANE} of point ${index + 1} of its route`;
      const route = hero.route.filter((other) => other !== point);
      yield fault(
        reason,
        point,
        route.length > 0 ? settingFix(scene, 'Remove the Point', [ref, { route }]) : undefined,
      );
    }
  }
}
