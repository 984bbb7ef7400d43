import { driverMixOf, MANNERS } from '../cast/drivers';
import { planHero } from '../cast/hero-route';
import { marksOf } from '../cast/marks';
import type { LaneNetwork } from '../network/types';
import { displayName } from '../scene/lookup';
import { DRIVERS } from '../scene/schema-cast';
import type { Scene, Spawner } from '../scene/types';
import type { castLists } from './cast-schema';
import type { Converter } from './converter';
import { sharesOf } from './network-records';
import type { Export } from './schema';

const NOT_SET = -1;

export function driverShareRecords({ drivers }: Spawner): Export['spawners'][number]['drivers'] {
  const mix = driverMixOf(drivers);
  const used = DRIVERS.filter((preset) => mix[preset] > 0);
  return sharesOf(used.map((preset) => ({ weight: mix[preset] }))).map((share, at) => ({ preset: used[at], share }));
}

export function castRecords(scene: Scene, { lanes }: LaneNetwork, to: Converter): Pick<Export, keyof typeof castLists> {
  const speedOf = (speed: number | undefined) => (speed === undefined ? NOT_SET : to.length(speed));
  return {
    driverPresets: DRIVERS.map((preset) => {
      const { changeThreshold, imposedBraking } = MANNERS[preset];
      return {
        preset,
        ...MANNERS[preset],
        changeThreshold: to.length(changeThreshold),
        imposedBraking: to.length(imposedBraking),
      };
    }),
    laneMarks: [...marksOf(scene, lanes)].flatMap(([lane, marks]) =>
      marks.map(({ distance, waypointId, speed, wait = 0 }) => ({
        laneId: lanes[lane].key,
        distance: to.length(distance),
        waypointId,
        speed: speedOf(speed),
        wait,
      })),
    ),
    heroes: scene.heroes.map((hero) => {
      const plan = planHero(scene, lanes, hero);
      const start = plan.isWhole ? plan.start : undefined;
      return {
        id: hero.id,
        name: displayName(hero),
        typeId: hero.vehicle,
        driver: hero.driver,
        speed: speedOf(hero.speed),
        hasStart: hero.start !== undefined,
        start: hero.start ?? 0,
        ...(start
          ? to.placeOn(lanes[start.lane].curve, start.distance)
          : { position: to.point(hero.position), heading: 0 }),
        startLaneId: start ? lanes[start.lane].key : '',
        startDistance: to.length(start?.distance ?? 0),
        laneIds: start ? plan.lanes.map((lane) => lanes[lane].key) : [],
        endDistance: to.length(start ? plan.passes.at(-1)!.spot.distance : 0),
        points: hero.route.map((point) => to.point(point)),
      };
    }),
  };
}
