// A cloverleaf. Its four carriageways are one design, turned a quarter at a time; the north-south pair fly over.
import { createScene } from '../../app/scene/complete';
import type { Scene } from '../../app/scene/types';
import { mound, RoadPlan, terrainOf } from './road-plan';
import type { Spot } from './streets';

/** Clockwise. Each one's slip road leads to the next, and its loop to the one before. */
const WAYS = ['Eastbound', 'Southbound', 'Westbound', 'Northbound'];
/** From the middle of a motorway to the middle of each carriageway. */
export const APART = 8;
const LOOP_RADIUS = 55;
export const LOOP_CENTRE = APART + LOOP_RADIUS;
export const SLIP_ROAD_AT = 303;
const END = 520;
const FLYOVER_HEIGHT = 7.5;
const AHEAD: Spot = [1, 0];

/** From the eastbound carriageway's place to another's. */
export const turnedTo = (way: number, [x, z]: Spot): Spot => (way === 0 ? [x + 0, z + 0] : turnedTo(way - 1, [-z, x]));

const groundAt = (x: number, z: number): number =>
  24 * mound(x, z, [-300, -290], 190) + 15 * mound(x, z, [310, -270], 170) + 9 * mound(x, z, [-330, 290], 160);

export function interchangeScene(backdropFile: string): Scene {
  const terrain = terrainOf(groundAt, 512);
  const plan = new RoadPlan(terrain);

  const ways = WAYS.map((name, way) => {
    const height = (way % 2) * FLYOVER_HEIGHT;
    const node = (part: string, along: number, y = 0) =>
      plan.node(`${name} ${part}`, turnedTo(way, [along, APART]), { y });
    // The slopes lie clear of the junctions, whose two branches must stay level with each other.
    const slope = (part: string, sign: number) =>
      height
        ? [node(`${part} Foot`, sign * 242), node(part, sign * 170, height / 2), node(`${part} Top`, sign * 98, height)]
        : [];
    const [start, exit] = [node('Start', -END), node('Exit', -SLIP_ROAD_AT)];
    const climb = slope('Climb', -1);
    const [loopEntry, loopExit] = [node('Loop Entry', -LOOP_CENTRE, height), node('Loop Exit', LOOP_CENTRE, height)];
    const descent = slope('Descent', 1).reverse();
    const [entry, end] = [node('Entry', SLIP_ROAD_AT), node('End', END)];
    plan.route(name, 'carriageway', [start, exit, ...climb, loopEntry, loopExit, ...descent, entry, end]);
    return { name, start, exit, loopEntry, loopExit, entry, end };
  });

  ways.forEach(({ name, exit, loopExit }, way) => {
    const [right, left] = [ways[(way + 1) % 4], ways[(way + 3) % 4]];
    const turned = (spot: Spot) => turnedTo(way, spot);
    const slip = `${name} Slip Road`;
    plan.route(slip, 'ramp', [
      [exit, turned(AHEAD)],
      [plan.node(`${slip} First Bend`, turned([-175, 61])), turned([1, 1])],
      [plan.node(`${slip} Second Bend`, turned([-61, 175])), turned([1, 1])],
      [right.entry, turned([0, 1])],
    ]);
    const [from, to] = [loopExit.position.y, left.loopEntry.position.y];
    const bend = (part: string, spot: Spot, share: number) =>
      plan.node(`${name} Loop ${part} Bend`, turned(spot), { y: from + (to - from) * share });
    const far = LOOP_CENTRE + LOOP_RADIUS;
    plan.route(
      `${name} Loop`,
      'ramp',
      [
        [loopExit, turned(AHEAD)],
        [bend('First', [far, LOOP_CENTRE], 0.2), turned([0, 1])],
        [bend('Second', [LOOP_CENTRE, far], 0.8), turned([-1, 0])],
        [left.loopEntry, turned([0, -1])],
      ],
      { speedLimit: 13.89 },
    );
  });

  const spawnersOf = ({ name, start, end }: (typeof ways)[number], way: number) => {
    const spawner = (part: string, to: string[], min: number, max: number) => ({
      id: `${start.id}-${part.toLowerCase()}`,
      name: `${name} ${part} Traffic`,
      on: start.id,
      to,
      interval: { min, max },
      speed: { min: 22, max: 29 },
    });
    const turns = [1, 3].map((quarters) => ways[(way + quarters) % 4].end.id);
    return [spawner('Through', [end.id], 2.5, 6), spawner('Turning', turns, 4, 9)];
  };
  return createScene({
    settings: { warmUp: 60 },
    terrain,
    backdrops: [{ id: 'countryside', name: 'Countryside', file: backdropFile, locked: true }],
    nodes: plan.nodes,
    roads: plan.roads,
    spawners: ways.flatMap(spawnersOf),
  });
}
