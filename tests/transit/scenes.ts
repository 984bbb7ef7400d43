import { createScene } from '../../app/scene/complete';
import { waitForRide } from '../../sim/transit/riders';
import { node } from '../support/random-roads';

export const at = (x, z) => ({ x, y: 0, z });
export const stop = (id, x, z) => ({ id, position: at(x, z) });

/** A road due east from the origin, with a line along it whose stops are on alternate sides. */
export function street(line = {}, { type = 'street', length = 1200, ...rest } = {}) {
  return createScene({
    nodes: [node('west', 0, 0), node('east', length, 0)],
    roads: [{ id: 'main', from: 'west', to: 'east', type }],
    stops: ['a', 'b', 'c', 'd'].map((id, place) => stop(id, 150 + 300 * place, place % 2 ? 6 : -6)),
    lines: [{ id: 'red', stops: ['a', 'b', 'c', 'd'], headway: 60, ...line }],
    ...rest,
  });
}

/** Adds stops and lines as a file would hold them. */
export function withLines(scene, stops, lines) {
  const made = createScene({ stops, lines });
  return { ...scene, stops: made.stops, lines: made.lines };
}

export const withLine = (scene, change) => ({ ...scene, lines: scene.lines.map((line) => ({ ...line, ...change })) });

/** Riders who each take their rides in turn. Call `watch` after every step. */
export function party() {
  const [plans, ends] = [[], []];
  return {
    ends,
    send(world, rides, count = 1) {
      for (let each = 0; each < count; each++) waitForRide(world, plans.push(rides.slice(1)) - 1, rides[0]);
    },
    watch({ world, time }) {
      for (const alighting of world.state.transit.alighted) {
        const next = plans[alighting.rider].shift();
        if (next && !alighting.isStranded) waitForRide(world, alighting.rider, next);
        else ends.push({ ...alighting, time });
      }
    },
  };
}

export const ride = (boardId, alightId, lineId = 'red') => ({ lineId, boardId, alightId });

/** Returns the seconds between departures from a platform, and the function that notes them after each step. */
export function gapsAt(service, call) {
  const gaps = [];
  let last = -Infinity;
  const watch = ({ world }) => {
    const { leftAt } = world.state.transit.services[service].platforms[call];
    if (leftAt !== last && last > -Infinity) gaps.push((leftAt - last) / 10);
    last = leftAt;
  };
  return [gaps, watch];
}
