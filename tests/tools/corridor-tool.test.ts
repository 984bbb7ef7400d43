import { expect, test } from 'vitest';
import { updateNode } from '../../app/edits/junctions';
import { edit, undo } from '../../renderer/document/document';
import { shownWay, useWave } from '../../renderer/green-wave/wave-state';
import { onRoads } from '../signals/corridors';
import { activeTool, feedback, handsOn, undoSteps } from './hands';

function picking() {
  useWave.setState({ isShown: true });
  return handsOn(onRoads(), { tool: 'corridor', view: 'above' });
}

const shown = () => shownWay()?.sites.map(({ ref }) => ref.id);

test('signals clicked in turn make a corridor that runs that way, and no undo step', () => {
  const hands = picking();
  hands.click([420, 0]);
  expect(shown()).toBeUndefined();
  hands.move([0, 0]);
  expect(feedback().readout).toBe('3 signals');
  hands.click([0, 0]);
  hands.key('Enter');
  expect([shown(), activeTool(), undoSteps()]).toEqual([['s2', 's1', 's0'], 'move', []]);
});

test('a side street is refused, and a road gives a corridor that follows edits to its signals', () => {
  const hands = picking();
  hands.click([0, -40]);
  expect(feedback().refusal).toBe('Fewer than two signals this way');
  hands.click([80, 3]);
  expect([shown(), activeTool()]).toEqual([['s0', 's1', 's2'], 'move']);
  edit('Remove Signal', (scene) => updateNode(scene, 's1', (node) => (node.control = 'priority')));
  expect(shown()).toEqual(['s0', 's2']);
  undo();
  expect(shown()).toEqual(['s0', 's1', 's2']);
});
