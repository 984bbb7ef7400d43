// Keeping a hero to its route after an edit, and bringing it back to its next point if it has had to leave it.
import { planHero, wayThrough, type Way } from '../../app/cast/hero-route';
import { pointAt } from '../../app/network/curve';
import { findById } from '../../app/scene/lookup';
import { commitmentOf } from '../routing/queries';
import { adopt } from '../routing/replan';
import type { World } from '../state/state';
import { heroOf } from './heroes';
import type { Role } from './state';

/** `passes` are those of the points still to come. The way's first lane is taken at `hop`. */
export function aimAtPoints(role: Role, passes: Way['passes'], hop: number): void {
  role.ahead = passes.map(({ at, spot }) => ({ hop: hop + at, distance: spot.distance }));
}

/** Returns false if there is no way. `keepsLane` is for one that can no longer get over for its turn. */
export function replanHero(world: World, vehicle: number, keepsLane: boolean): boolean {
  const { scene, network, router, state } = world;
  const hero = findById(scene.heroes, heroOf(world, vehicle) ?? '');
  if (!hero) return false;
  const role = state.cast.roles.get(hero.id)!;
  const [hop, type] = [state.vehicles.hop[vehicle], state.vehicles.type[vehicle]];
  const commitment = commitmentOf(world, vehicle, 0);
  const bound = commitment.lanes.length - 1;
  const take = (lanes: number[]) => adopt(world, vehicle, commitment, { lanes: Int32Array.from(lanes), points: 0 });

  const plan = planHero(scene, network.lanes, hero);
  const { road } = router.segmentsFor(type);
  const isAlike = (lane: number, at: number) =>
    at >= plan.lanes.length ||
    (lane < router.nodes ? road[lane] === road[plan.lanes[at]] : plan.lanes[at] >= router.nodes);
  const passes = plan.isWhole && !keepsLane ? plan.passes.slice(role.passed) : [];
  for (let at = plan.passes[role.passed - 1]?.at ?? 0; passes.length > 0 && at <= passes[0].at; at++) {
    if (!commitment.lanes.every((lane, ahead) => isAlike(lane, at + ahead))) continue;
    aimAtPoints(role, passes, hop - at);
    take(at + bound < plan.lanes.length ? plan.lanes.slice(at + bound) : commitment.lanes.slice(-1));
    return true;
  }

  const lane = commitment.lanes[bound];
  const { curve, length } = network.lanes[lane];
  const nose = keepsLane && bound === 0 ? length : Math.max(0, length - commitment.left);
  const onTheWay = keepsLane ? role.ahead.filter((pass) => pass.hop <= hop + bound) : [];
  const points = hero.route.slice(role.passed + onTheWay.length);
  const start = { lane, distance: nose, nose, position: pointAt(curve, nose), drawback: 0 };
  const way = wayThrough(network.lanes, scene.vehicleTypes[type], start, points);
  const isWhole = way.passes.length === points.length;
  aimAtPoints(role, isWhole ? way.passes : [], hop + bound);
  role.ahead.unshift(...onTheWay);
  take(isWhole ? way.lanes : [lane]);
  return isWhole;
}
