import { expect, test } from 'vitest';
import { handsOn, scene } from './hands';
import { node, road } from './road-hands';

test("against the sky, a drag from a bridge's sidewalk closes nothing", () => {
  const bridge = {
    roadTypes: [{ id: 'promenade', sidewalk: 10 }],
    nodes: [node('w', [-100, 0, 12], { elevation: 12 }), node('e', [100, 0, 12], { elevation: 12 })],
    roads: [road('bridge', 'w', 'e', { type: 'promenade' })],
  };
  const hands = handsOn(bridge, { tool: 'closure', view: 'street' });
  hands.drag([0, 12, 12], [20, 12, 12]);
  expect(scene().closures).toEqual([]);
});
