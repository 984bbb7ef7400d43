import { lineOf } from '../../app/edits/roads/lines';
import { distanceBetween } from '../../app/maths/vectors';
import { nearestOnCurve, pointAt } from '../../app/network/curve';
import { roadsAt } from '../../app/scene/lookup';
import { useNotices } from '../../renderer/notices/notices';
import { roadCommands } from '../../renderer/tools/road-commands';
import { useRoadOptions } from '../../renderer/tools/road/options';
import { at, handsOn, scene } from './hands';

export const node = (id, place, rest = {}) => ({ id, position: at(place), ...rest });
export const road = (id, from, to, rest = {}) => ({ id, from, to, ...rest });

export const street = { nodes: [node('w', [-100, 0]), node('e', [100, 0])], roads: [road('main', 'w', 'e')] };

/** Four arms that are named for their far nodes, and all run toward the middle. */
export const crossroads = (middle = {}, rest = {}) => ({
  nodes: [
    node('x', [0, 0], middle),
    node('w', [-100, 0]),
    node('e', [100, 0]),
    node('n', [0, -80]),
    node('s', [0, 80]),
  ],
  roads: [road('west', 'w', 'x'), road('east', 'e', 'x'), road('north', 'n', 'x'), road('south', 's', 'x')],
  ...rest,
});

export const twoPhases = {
  phases: [
    { go: ['west', 'east'], green: 17 },
    { go: ['north', 'south'], green: 9 },
  ],
};

export function roadHands(source = {}, { tool = 'road', type = 'street', mode = 'straight', ...rest } = {}) {
  useRoadOptions.setState({ type, mode, elevation: 0 });
  useNotices.setState({ notices: [] });
  return handsOn(source, { tool, view: 'above', ...rest });
}

export const run = (id, times = 1) => {
  for (let time = 0; time < times; time++) roadCommands.find((command) => command.id === id).run();
};
export const notices = () =>
  useNotices
    .getState()
    .notices.map(({ detail }) => detail)
    .join(' ');
export const nodeOf = (id) => scene().nodes.find((other) => other.id === id);
export const roadOf = (id) => scene().roads.find((other) => other.id === id);
export const placeOf = ({ position: { x, y, z } }) =>
  (y ? [x, z, y] : [x, z]).map((value) => Math.round(value * 10) / 10 + 0);
export const nodeNear = ([x, z]) =>
  scene().nodes.find(({ position }) => Math.hypot(position.x - x, position.z - z) < 1);
export const armsNear = (place) => roadsAt(scene(), nodeNear(place)?.id).length;

export const pointsAlong = (from, roads = from.roads) =>
  roads.flatMap((one) =>
    Array.from({ length: 21 }, (_, step) => lineOf(from, one).at((lineOf(from, one).length * step) / 20).point),
  );

/** How far the farthest of these points is from the open scene's roads. */
export const strayOf = (points) =>
  Math.max(
    ...points.map((point) =>
      Math.min(
        ...scene().roads.map((one) => {
          const { curve } = lineOf(scene(), one);
          return distanceBetween(point, pointAt(curve, nearestOnCurve(curve, point).distance));
        }),
      ),
    ),
  );
