import { expect, test } from 'vitest';
import { createScene } from '../../app/scene/complete';
import { applyPatch } from '../../app/scene/patch';
import { SceneSender } from '../../renderer/simulation/scene-sender';

/** A drag that changes the seed, against a simulation that says each edit took this long. */
function dragging(milliseconds) {
  const document = { scene: createScene(), gesture: {} };
  const seeds = [];
  let remote = createScene();
  const sender = new SceneSender(
    () => document,
    ({ patch }) => seeds.push((remote = applyPatch(remote, patch)).settings.seed),
  );
  const change = (changes) => {
    Object.assign(document, changes);
    sender.noteChange();
  };
  return {
    seeds,
    answer: () => sender.noteAnswer(sender.revision, milliseconds),
    release: () => change({ gesture: undefined }),
    move(...values) {
      for (const seed of values) change({ scene: createScene({ settings: { seed } }) });
    },
  };
}

test('moves made while the simulation is busy arrive as one edit', () => {
  const { seeds, move, answer } = dragging(5);
  move(11, 12, 13);
  answer();
  answer();
  move(14);
  expect(seeds).toEqual([11, 13, 14]);
});

test('where edits are slow, a drag is sent only when it ends', () => {
  const { seeds, move, answer, release } = dragging(800);
  move(11, 12);
  answer();
  move(13, 14);
  expect(seeds).toEqual([11]);
  release();
  expect(seeds).toEqual([11, 14]);
});

test('a drag whose moves keep taking a while is held too, so that its release waits for none of them', () => {
  const { seeds, move, answer, release } = dragging(90);
  for (const seed of [11, 12, 13, 14]) {
    move(seed);
    answer();
  }
  move(15, 16);
  expect(seeds).toEqual([11, 12, 13, 14]);
  release();
  expect(seeds.slice(4)).toEqual([16]);
});
