// What is kept from edit to edit in a large scene must equal what is worked out afresh.
import { expect, test } from 'vitest';
import { translateObjects } from '../../app/edits/transform';
import { comeWithin } from '../../app/maths/bounds';
import { boundsOf, distanceBetween } from '../../app/maths/vectors';
import { mayReach } from '../../app/meshes/roads/reach-of-edit';
import { junctionOf, lanesAlong, layoutScene } from '../../app/network/layout';
import { bezierOf } from '../../app/network/roads/centre-line';
import { reachOf } from '../../app/edits/roads/lines';
import { roadBoxes } from '../../app/picking/road-boxes';
import { findById } from '../../app/scene/lookup';
import { totalRoadLength } from '../../app/scene/road-length';
import { crookedTown } from '../support/crooked-town';

/** Each scene with the one before: nodes move, and now and then a road goes. */
function* edits(size, count) {
  let before = crookedTown(size);
  for (let step = 1; step <= count; step++) {
    const { id, position } = before.nodes[(step * 37) % before.nodes.length];
    const after =
      step % 3 === 0
        ? { ...before, roads: before.roads.toSpliced(step * 5, 1) }
        : translateObjects(before, [{ kind: 'nodes', id }], { x: 9, y: 0, z: -7 });
    yield { before, after, position };
    before = after;
  }
}

test('roads are found where they now are, and their length is kept up', () => {
  for (const { after, position } of edits(24, 12)) {
    const isNear = (road) =>
      comeWithin(boundsOf(bezierOf(after, road)), boundsOf([position]), 20 + reachOf(after, road));
    const found = roadBoxes(after).near([position], 20);
    expect(found.map(({ road }) => after.roads.indexOf(road)).sort((a, b) => a - b)).toEqual(
      after.roads.flatMap((road, at) => (isNear(road) ? at : [])),
    );
    const at = (id) => findById(after.nodes, id).position;
    const metres = after.roads.reduce((sum, { from, to }) => sum + distanceBetween(at(from), at(to)), 0);
    expect(totalRoadLength(after)).toBeCloseTo(metres, 0);
  }
});

test('an edit reaches every junction that it rebuilds, and not the whole town', () => {
  for (const edit of edits(10, 6)) {
    const [old, now] = [edit.before, edit.after].map((scene) => scene.nodes.map(({ id }) => junctionOf(scene, id)));
    const reached = edit.after.nodes.map(({ position }) => mayReach(edit, boundsOf([position])));
    expect(now.filter((junction, at) => junction !== old[at] && !reached[at])).toEqual([]);
    expect(reached).toContain(false);
  }
});

test("road by road, the lanes are the layout's", () => {
  for (const { after } of edits(6, 6)) {
    const local = new Set(after.roads.flatMap(({ id }) => lanesAlong(after, id).curves));
    const { lanes } = layoutScene(after);
    expect(lanes.filter(({ curve }) => !local.has(curve))).toEqual([]);
    expect(local.size).toBe(lanes.length);
  }
});
