import { createScene } from '../../app/scene/complete';
import { node, road } from './random-roads';
import { dice } from './random-scenes';

/** `size` × `size` junctions of which no two are alike, as on a real map; every other street bends at a joint. */
export function crookedTown(size, block = 90) {
  const { between, chance } = dice(size);
  const astray = (metres) => metres + between(-0.15, 0.15) * block;
  const nodes = Array.from({ length: size * size }, (_, at) =>
    node(`${at}`, astray((at % size) * block), astray(Math.floor(at / size) * block)),
  );
  const roads = [];
  const join = (from, to, line) => {
    const type = line % 10 === 5 ? 'avenue' : 'street';
    if (type === 'street' && chance(0.15)) return;
    if (chance(0.5)) return roads.push(road(from.id, to.id, { type }));
    const [a, b] = [from.position, to.position];
    const joint = node(`${from.id}+${to.id}`, (a.x + b.x) / 2 + between(-5, 5), (a.z + b.z) / 2 + between(-5, 5));
    const along = { x: b.x - a.x, y: 0, z: b.z - a.z };
    nodes.push(joint);
    roads.push(
      road(from.id, joint.id, { type, endDirection: along }),
      road(joint.id, to.id, { type, startDirection: along }),
    );
  };
  for (let at = 0; at < size * size; at++) {
    if (at % size < size - 1) join(nodes[at], nodes[at + 1], Math.floor(at / size));
    if (at + size < size * size) join(nodes[at], nodes[at + size], at % size);
  }
  return createScene({ nodes, roads });
}
