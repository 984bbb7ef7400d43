import { expect, test } from 'vitest';
import { createScene } from '../../app/scene/complete';
import { parseScene } from '../../app/scene/read';
import { walkNetworkOf } from '../../app/walkways/walk-network';
import { Sketch } from '../import/osm-text';
import { path } from '../support/runs';

const many = (length, make) => Array.from({ length }, (_, index) => make(index));

test('the walkways of a pile of footpaths grow with their number, not its square', () => {
  // prettier-ignore
  const footpath = (index) => ({ ...path(`p${index}`, [[0, index / 500], [20, index / 500]]), footpath: true });
  const walkwaysOf = (count) => walkNetworkOf(createScene({ paths: many(count, footpath) })).walkways.length;
  expect(walkwaysOf(120) / walkwaysOf(40)).toBeLessThan(3.5);
});

test('a map with hundreds of roads at one node is refused', async () => {
  const sketch = new Sketch();
  // prettier-ignore
  many(200, (index) => sketch.road('Spoke', [[0, 0], [5, index / 20]]));
  await expect(sketch.imported()).rejects.toThrow(/limit of 100 roads meet at one node/);
});

test('road types that could not be saved beside the built-in ones do not open', () => {
  const file = { format: 'greenwave-scene', version: 1, roadTypes: many(1000, (index) => ({ id: `t${index}` })) };
  expect(() => parseScene(JSON.stringify(file))).toThrow(/roadTypes: there are \d+ types with the built-in ones/);
});
