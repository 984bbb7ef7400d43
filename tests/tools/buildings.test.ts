import { expect, test } from 'vitest';
import { copyObjects, parseClipping, writeClipping } from '../../app/edits/clipboard';
import { pasteObjects } from '../../app/edits/clipboard-paste';
import { deleteObjects } from '../../app/edits/objects';
import { withTerrain } from '../../app/edits/terrain-follow';
import { rotateObjects, scaleObjects, translateObjects } from '../../app/edits/transform';
import { buildingArrays } from '../../app/meshes/buildings';
import { footprintOf } from '../../app/scene/buildings';
import { createScene } from '../../app/scene/complete';
import { groundHeight } from '../../app/terrain/height';
import { undo } from '../../renderer/document/document';
import { hill } from '../terrain/hills';
import { at, handsOn, scene, selected, undoSteps } from './hands';
import { street } from './road-hands';

// prettier-ignore
const ELL = [[-10, -10], [10, -10], [10, 0], [0, 0], [0, 10], [-10, 10]];
const house = (id, place, rest = {}) => ({ id, position: at(place), outline: ELL, height: 12, ...rest });
const hall = [{ kind: 'buildings', id: 'hall' }];
const town = (rest) => ({ ...street, buildings: [house('hall', [0, 40], rest)] });

test('a click on a wall or the roof selects a building, and one in its yard does not', () => {
  const hands = handsOn(town());
  const picked = (place) => (hands.click([80, 80]), hands.click(place), selected());
  expect([picked([-5, 35, 12]), picked([-5, 50, 4]), picked([8, 49])]).toEqual([['hall'], ['hall'], []]);
});

test.each(['hidden', 'locked'])('a %s building is not picked', (flag) => {
  handsOn(town({ [flag]: true })).click([-5, 35, 12]);
  expect(selected()).toEqual([]);
});

test('a building is dragged and put back', () => {
  const hands = handsOn(town(), { view: 'above' });
  hands.click([-8, 32]);
  hands.drag([-8, 32], [22, 42]);
  expect([scene().buildings[0].position, undoSteps()]).toEqual([at([30, 50]), ['Move Building']]);
  undo();
  expect(scene().buildings[0].position).toEqual(at([0, 40]));
});

test('a box takes buildings only if it holds no road', () => {
  const hands = handsOn(town(), { view: 'above' });
  hands.drag([-30, 70], [30, -20]);
  expect(selected()).toEqual(['main']);
  hands.drag([-30, 70], [30, 20]);
  expect(selected()).toEqual(['hall']);
});

test('its corners turn and stretch with it', () => {
  const turned = rotateObjects(createScene(town()), hall, at([0, 40]), 90);
  expect(footprintOf(turned.buildings[0])[1]).toEqual(at([-10, 30]));
  const [stretched] = scaleObjects(turned, hall, at([0, 40]), { x: 2, y: 3, z: 1 }).buildings;
  expect([footprintOf(stretched)[1], stretched.height]).toEqual([at([-20, 30]), 36]);
});

test('it stays on the ground when the ground rises, and when it is moved', () => {
  const raised = withTerrain(createScene(town()), createScene({ terrain: hill(0, 30, 70, 2) }).terrain);
  expect(raised.buildings[0].position.y).toBeGreaterThan(1);
  for (const each of [raised, translateObjects(raised, hall, at([30, 0]))]) {
    const { x, y, z } = each.buildings[0].position;
    expect(y).toBeCloseTo(groundHeight(each, x, z), 2);
  }
});

test('a copy stands beside it, and outlives it', () => {
  const start = createScene(town());
  const pasted = pasteObjects(start, parseClipping(writeClipping(copyObjects(start, hall))));
  const left = deleteObjects(pasted.scene, hall).buildings;
  expect(left).toEqual([{ ...start.buildings[0], id: pasted.objects[0].id, position: at([8, 48]) }]);
});

test.each([[ELL], [ELL.toReversed()]])('its mesh faces outward and is roofed exactly, either way round', (outline) => {
  const job = buildingArrays(createScene(town({ outline })).buildings, [0, 0, 0], () => 0);
  let step = job.next();
  while (!step.done) step = job.next();
  const { positions, facades } = step.value;
  // With no floor at y = 0, the signed volume is the true one only if every face is there and looks out.
  let volume = 0;
  for (let first = 0; first < positions.length; first += 9) {
    const [ax, ay, az, bx, by, bz, cx, cy, cz] = positions.subarray(first, first + 9);
    volume += (ax * (by * cz - bz * cy) - ay * (bx * cz - bz * cx) + az * (bx * cy - by * cx)) / 6;
  }
  expect(volume).toBeCloseTo(300 * 12);
  expect(facades.length / 2).toBe(positions.length / 3);
});
