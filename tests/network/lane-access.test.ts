import { expect, test } from 'vitest';
import { layoutScene } from '../../app/network/layout';
import { createScene } from '../../app/scene/complete';
import { node, road } from '../support/random-roads';

const only = (kind, lane = 0) => [{ direction: 'forward', lane, classes: [kind] }];
const avenue = (from, to, laneAccess) => road(from, to, { type: 'avenue', laneAccess });

function turnsFromWest(west, east, south) {
  const { lanes } = layoutScene(
    createScene({
      nodes: [node('m', 0, 0), node('w', -200, 0), node('e', 200, 0), node('n', 0, -200), node('s', 0, 200)],
      roads: [avenue('w', 'm', west), avenue('m', 'e', east), avenue('m', 's', south), avenue('m', 'n')],
    }),
  );
  return lanes
    .filter(({ turn }) => turn?.from === 'w-m')
    .map(({ turn, access }) => `${turn.fromLane} ${turn.side} ${turn.toLane} ${access?.classes ?? 'all'}`)
    .sort();
}

test('a bus lane by the kerb takes no turn from cars, and runs on', () => {
  expect(turnsFromWest(only('bus'), only('bus'), only('bus'))).toEqual([
    '0 right 0 bus',
    '0 straight 0 bus',
    '1 left 1 all',
    '1 right 1 all',
    '1 straight 1 all',
  ]);
});

test('buses have a way on where their lane becomes a taxi lane', () => {
  expect(turnsFromWest(only('bus'), only('taxi'))).toContain('0 straight 1 all');
});

test('a limit on a lane that the road lacks changes nothing', () => {
  expect(turnsFromWest(only('bus', 3))).toEqual(turnsFromWest());
});

test('lanes run on through a joint only while their limits stay the same', () => {
  const { lanes } = layoutScene(
    createScene({
      nodes: ['a', 'b', 'c', 'd'].map((id, at) => node(id, at * 100, 0)),
      roads: [avenue('a', 'b', only('bus')), avenue('b', 'c', only('bus')), avenue('c', 'd')],
    }),
  );
  expect(lanes.filter(({ access }) => access).map(({ road }) => road.roadIds)).toEqual([['a-b', 'b-c']]);
});
