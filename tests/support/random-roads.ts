import { createScene } from '../../app/scene/complete';
import { dice } from './random-scenes';

export const node = (id, x, z, rest = {}) => ({ id, position: { x, y: 0, z }, ...rest });
export const road = (from, to, rest = {}) => ({ id: `${from}-${to}`, from, to, ...rest });

/** Three to six arms of mixed types, at least 20° apart, with traffic from each that leads in to all that lead out. */
export function randomJunction(seed) {
  const { between, pick, chance } = dice(seed);
  const count = pick([3, 4, 5, 6]);
  const shares = Array.from({ length: count }, () => (chance(0.25) ? 0.001 : between(0, 1)));
  const total = shares.reduce((sum, share) => sum + share);
  let degrees = between(0, 360);
  const arms = shares.map((share, index) => {
    degrees += 20 + ((360 - 20 * count) * share) / total;
    const type = pick(['street', 'street', 'avenue', 'alley', 'boulevard', ...(index > 1 ? ['one-way'] : [])]);
    return { id: `arm${index}`, radians: (degrees * Math.PI) / 180, type, isInward: chance(0.5) };
  });
  return createScene({
    settings: { seed, drivingSide: pick(['left', 'right']) },
    nodes: [
      node('middle', 0, 0, { control: pick(['auto', 'signal', 'priority', 'stop', 'first-come']) }),
      ...arms.map(({ id, radians }) => node(id, 220 * Math.sin(radians), 220 * Math.cos(radians))),
    ],
    roads: arms.map(({ id, type, isInward }) =>
      isInward ? road(id, 'middle', { type }) : road('middle', id, { type }),
    ),
    spawners: arms
      .filter(({ type, isInward }) => type !== 'one-way' || isInward)
      .map(({ id }) => ({ id: `from-${id}`, on: id, interval: { min: 3, max: 9 }, count: 10 })),
  });
}
