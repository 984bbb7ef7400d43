import { expect, test } from 'vitest';
import { pinOf } from '../../app/picking/pick-eye';
import { edit, undo } from '../../renderer/document/document';
import { addBookmarkCommand } from '../../renderer/eye/commands';
import { advanceSeat, turnHead } from '../../renderer/eye/head';
import { goToBookmark } from '../../renderer/eye/look-from';
import { Walk } from '../../renderer/eye/walk';
import { useCameraMode } from '../../renderer/viewport/camera/rig';
import { currentView, leaveSeat, takeSeat } from '../../renderer/viewport/camera/seat';
import { road } from '../support/random-roads';
import { activeTool, at, handsOn, scene, selected, slope, undoSteps } from '../tools/hands';

const me = (place, rest = {}) => ({ players: [{ id: 'me', position: at(place), ...rest }] });
const near = (place) => Object.fromEntries(Object.entries(at(place)).map(([axis, value]) => [axis, expect.closeTo(value, 1)])); // prettier-ignore
const end = (id, x, y) => ({ id, position: at([x, 0, y]), elevation: y });
const bridge = { nodes: [end('a', -80, 8), end('b', 80, 8)], roads: [road('a', 'b')] };
const where = () => scene().players[0].position;

test('a click places a player, on a bridge too', () => {
  handsOn(bridge, { tool: 'player' }).click([20, 2, 8]);
  expect(where()).toEqual(near([20, 2, 8]));
  expect([undoSteps(), selected(), activeTool()]).toEqual([['Add Player'], [scene().players[0].id], 'move']);
});

test('one plain drag carries an unselected player onto a bridge and off it, and a car lines up with the road', () => {
  const hands = handsOn({ ...bridge, ...me([0, 50], { inCar: true, heading: -60 }) });
  hands.drag([0, 50], [30, 2, 8]);
  expect(scene().players).toMatchObject([{ position: near([30, 2, 8]), heading: -90 }]);
  hands.drag([30, 2, 8], [30, 40]);
  expect(where()).toEqual(near([30, 40]));
  expect([undoSteps(), selected()]).toEqual([['Move Player', 'Move Player'], ['me']]);
});

test('a player is dragged by its pin without a jump, keeps to the level, and stays put when locked', () => {
  const hands = handsOn(me([0, 0]), { backdropAt: slope });
  const { head } = pinOf(hands.lens, scene().players[0]);
  const [from, to] = [at([0, 0]), at([50, 0, 5])].map(hands.lens.project);
  hands.drag(head, { x: head.x + to.x - from.x, y: head.y + to.y - from.y });
  expect(where()).toEqual(near([50, 0, 5]));
  handsOn(me([0, 0], { locked: true })).drag([0, 0], [50, 0]);
  expect(where()).toEqual(at([0, 0]));
});

test('walking goes where the head is turned, under a bridge or along it, as one undo step', () => {
  handsOn({ ...bridge, ...me([0, -15]) });
  const walk = new Walk('me');
  for (let frame = 0; frame < 100; frame++) {
    walk.step(at([0, 1]), 0.1, false);
    if (frame % 10 === 9) walk.rest();
  }
  expect([where(), undoSteps()]).toEqual([near([0, 15]), ['Walk']]);
  undo();
  expect(where()).toEqual(at([0, -15]));

  edit('Lift', (start) => ({ ...start, players: [{ id: 'me', position: at([0, 0, 8]), heading: 0 }] }));
  turnHead(-90 / 110, 0);
  walk.step(at([0, 1]), 5, false);
  walk.rest();
  expect(scene().players).toMatchObject([{ position: near([15, 0, 8]), heading: 90 }]);
  expect(undoSteps()).toEqual(['Lift', 'Walk']);
});

test('the camera is given back as it was, and a bookmark of the player’s view brings that view back', () => {
  handsOn(me([5, 7], { heading: 30 }));
  useCameraMode.setState({ topDown: true });
  const before = currentView();
  takeSeat({ kind: 'player', id: 'me' });
  turnHead(0, -0.1);
  advanceSeat();
  const eye = { position: near([5, 7, 1.7]), heading: expect.closeTo(30), pitch: expect.closeTo(-11), fieldOfView: 60 };
  expect(currentView()).toMatchObject(eye);
  addBookmarkCommand.run();
  leaveSeat();
  expect(currentView()).toEqual(before);
  goToBookmark(scene().bookmarks[0]);
  expect(currentView()).toMatchObject(eye);
});

test('deleting the player that is looked from gives the camera back', () => {
  handsOn(me([0, 0]));
  takeSeat({ kind: 'player', id: 'me' });
  edit('Delete', (start) => ({ ...start, players: [] }));
  advanceSeat();
  expect(useCameraMode.getState().seat).toBeUndefined();
});
