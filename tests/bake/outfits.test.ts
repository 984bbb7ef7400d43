import { expect, test } from 'vitest';
import { dressedFigure, topOf, WEARS } from '../../app/meshes/figure';
import { outfitOf } from '../../sim/bake/outfits';

test('a baked pedestrian wears the top that it has in the editor', () => {
  for (let id = 1; id < 100; id++) {
    const top = dressedFigure(outfitOf(id)).finishes.find(({ tag }) => tag === WEARS.top);
    expect(top.colour).toBe(topOf(id));
  }
});
