import { expect, test } from 'vitest';
import { withTerrain } from '../../app/edits/terrain-follow';
import { closedStretches } from '../../app/network/closed-stretches';
import { compileScene } from '../../app/network/compile';
import { createScene } from '../../app/scene/complete';
import { TILE_SIDE } from '../../app/scene/schema-terrain';

const at = (x, z, y = 0) => ({ x, y, z });
const plateau = { cellSize: 8, tiles: [{ column: 0, row: 0, heights: Array(TILE_SIDE ** 2).fill(12) }] };

const scene = createScene({
  nodes: [
    { id: 'west', position: at(40, 100) },
    { id: 'east', position: at(200, 100) },
  ],
  roads: [{ id: 'street', from: 'west', to: 'east' }],
  stops: [{ id: 'stop', position: at(150, 105) }],
  closures: [{ id: 'works', position: at(80, 101.75) }],
  heroes: [{ id: 'hero', position: at(50, 101.75), route: [at(190, 101.75)] }],
  volumes: [{ id: 'volume', position: at(120, 100) }],
  players: [
    { id: 'on-foot', position: at(60, 110) },
    { id: 'on-a-bridge', position: at(60, 140, 20) },
  ],
});

test('a closure still closes its lane once the ground has risen under both', () => {
  const raised = withTerrain(scene, plateau);
  expect(closedStretches(compileScene(raised).lanes, raised.closures[0])).toHaveLength(1);
});

test('stops, heroes, volumes and players go up with the ground that they stand on', () => {
  const { stops, heroes, volumes, players } = withTerrain(scene, plateau);
  const heights = [...stops, ...heroes, ...volumes, ...players].map(({ position }) => position.y);
  expect(heights).toEqual([12, 12, 12, 12, 20]);
  expect(heroes[0].route[0].y).toBe(12);
});
