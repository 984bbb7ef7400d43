import { expect, it } from 'vitest';
import { LabelStack } from '../../renderer/viewport/labels/label-stack';

const at = (x, y) => ({ x, y, width: 100, height: 20 });

it('lifts a label clear of earlier ones, alike on every frame, and leaves out the fourth of a crowd', () => {
  const stack = new LabelStack();
  const frame = () => [at(0, 0), at(40, 5), at(300, 0), at(0, 0), at(0, 0)].map((box, key) => stack.place(key, box));
  expect(frame()).toEqual([0, 21, 0, 52, undefined]);
  expect(frame()).toEqual([0, 21, 0, 52, undefined]);
});

it('gives back the room of a label that has gone, or is out of view', () => {
  const stack = new LabelStack();
  for (const key of ['gone', 'unseen']) stack.place(key, at(0, 0));
  stack.remove('gone');
  expect(stack.place('unseen', undefined)).toBeUndefined();
  expect(stack.place('new', at(0, 0))).toBe(0);
});
