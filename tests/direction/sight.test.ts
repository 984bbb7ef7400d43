import { describe, expect, test } from 'vitest';
import { movePlayer } from '../../app/edits/eyes';
import { exportScene } from '../../app/export/export';
import { findProblems } from '../../app/problems/find-problems';
import { createScene } from '../../app/scene/complete';
import { TILE_SIDE } from '../../app/scene/schema-terrain';
import { isInView, pictureCorners, viewersOf } from '../../app/sight/viewers';
import { backdrops, levelFrom } from '../support/levels';
import { node, road } from '../support/random-roads';
import { path, spawner } from '../support/runs';

const at = (x, z, y = 0) => ({ x, y, z });
const seen = (file, level?) =>
  findProblems(createScene(file), undefined, level)
    .filter(({ code }) => code === 'in-plain-sight')
    .map(({ message }) => message);
const player = (x, z, y = 0) => ({ players: [{ id: 'me', name: 'Me', position: at(x, z, y) }] });
const lane = {
  paths: [path('main', [[10, 10], [610, 10]], { name: 'Main' })], // prettier-ignore
  spawners: [spawner('main', 10, 10, { name: 'Cars' })],
};

describe('what is in the way', () => {
  const watched = { ...lane, ...player(10, 110) };
  const house = (height, z = 50) => ({
    buildings: [{ id: 'house', position: at(0, z), outline: [[0, 0], [20, 0], [20, 9], [0, 9]], height }], // prettier-ignore
  });

  test('with nothing, a spawner is seen up to 150 m, whichever way the player faces', () => {
    expect(seen(watched)).toEqual(['Vehicles appear at “Cars” in plain sight of “Me”, 100 m away.']);
    expect(seen({ ...lane, ...player(10, -139) })).toHaveLength(1);
    expect(seen({ ...lane, ...player(10, -141) })).toEqual([]);
  });

  test('a building hides it, unless it is too low or behind it', () => {
    expect(seen({ ...watched, ...house(8) })).toEqual([]);
    expect(seen({ ...watched, ...house(8), ...player(10, 110, 40) })).toHaveLength(1);
    expect(seen({ ...watched, ...house(8, -20) })).toHaveLength(1);
  });

  test('a ridge hides it', () => {
    const ridge = (height) => {
      const heights = Array.from({ length: TILE_SIDE ** 2 }, (_, index) =>
        Math.floor(index / TILE_SIDE) === 6 ? height : 0,
      );
      return { terrain: { cellSize: 10, tiles: [{ column: 0, row: 0, heights }] } };
    };
    expect(seen({ ...watched, ...ridge(3) })).toEqual([]);
    expect(seen({ ...watched, ...ridge(0.5) })).toHaveLength(1);
  });

  test('a backdrop’s wall hides it', () => {
    const wall = (x) => levelFrom([{ at: [x, 2, 50], size: [10, 4, 1] }]);
    expect(seen({ ...watched, backdrops }, wall(10))).toEqual([]);
    expect(seen({ ...watched, backdrops }, wall(30))).toHaveLength(1);
  });
});

test('a bookmark sees what is inside the corners that are drawn for it, and no more', () => {
  for (const [heading, pitch, fieldOfView] of [
    [0, 0, 40],
    [130, 35, 70],
    [-70, 90, 20],
    [180, -20, 110],
  ]) {
    // prettier-ignore
    const scene = createScene({ bookmarks: [{ id: 'shot', position: at(0, 0), heading, pitch, fieldOfView }] });
    const [viewer] = viewersOf(scene);
    const [middle, corners] = [viewer.picture.ahead, pictureCorners(scene.bookmarks[0], 1)];
    const toward = ({ x, y, z }, share) =>
      at(middle.x + (x - middle.x) * share, middle.z + (z - middle.z) * share, middle.y + (y - middle.y) * share);
    expect(corners.map((corner) => isInView(viewer, toward(corner, 0.98)))).not.toContain(false);
    expect(corners.map((corner) => isInView(viewer, toward(corner, 1.02)))).not.toContain(true);
    expect(isInView(viewer, at(-middle.x, -middle.z, -middle.y))).toBe(false);
  }
  const shot = (heading) => ({ bookmarks: [{ id: 'shot', name: 'Shot', position: at(610, 60, 2), heading }] });
  expect(seen({ ...lane, ...shot(180) })).toEqual([
    'Vehicles vanish at the end of “Main” in plain sight of “Shot”, 50 m away.',
  ]);
  expect(seen({ ...lane, ...shot(0) })).toEqual([]);
});

describe('where vehicles come and go', () => {
  const tee = (west = {}) => ({
    nodes: [node('w', -400, 0, west), node('x', 0, 0), node('e', 400, 0), node('n', 0, -400, { name: 'North' })],
    roads: [road('w', 'x'), road('e', 'x'), road('n', 'x')],
    ...player(20, -380),
  });
  const ambient = { settings: { ambientVehicles: 5 } };

  test('a dead end counts only if traffic uses it', () => {
    expect(seen(tee())).toEqual([]);
    expect(seen({ ...tee(), spawners: [spawner('w', 9, 9, { to: ['e'] })] })).toEqual([]);
    for (const rest of [{}, { to: ['n'] }])
      expect(seen({ ...tee(), spawners: [spawner('w', 9, 9, rest)] }).join()).toMatch(/^Vehicles vanish at “North”/);
    expect(seen({ ...tee(), ...ambient }).join()).toMatch(/^Vehicles appear and vanish at “North”/);
    expect(seen({ ...tee({ isEdge: true }), ...ambient })).toEqual([]);
  });

  test('a hero is seen to set out and to end', () => {
    const heroes = [{ id: 'hero', name: 'Truck', position: at(200, 10), route: [at(420, 10)], start: 1 }];
    expect(seen({ ...lane, heroes, ...player(200, 30) }).join()).toMatch(/^“Truck” appears in plain sight/);
    expect(seen({ ...lane, heroes, ...player(420, 30) }).join()).toMatch(/^“Truck” vanishes in plain sight/);
  });
});

test('moving the player looks again at what it sees, and repeats no other check', () => {
  const scene = createScene({ ...lane, paths: [...lane.paths, path('idle', [[0, 300], [99, 300]])], ...player(10, 50) }); // prettier-ignore
  const [before, after] = [scene, movePlayer(scene, 'me', at(300, 50), 0)].map((each) => findProblems(each));
  expect(before.map(({ code }) => code)).toEqual(['no-traffic', 'in-plain-sight']);
  expect(after).toHaveLength(1);
  expect(after[0]).toBe(before[0]);
});

test('players and bookmarks are exported in the target’s axes', () => {
  const scene = createScene({
    players: [{ id: 'me', position: at(1, 3, 2), heading: 90, inCar: true }],
    bookmarks: [{ id: 'shot', position: at(4, 6, 5), heading: 90, pitch: 30 }],
  });
  const [unity, unreal] = ['unity', 'unreal'].map((target) => JSON.parse([...exportScene(scene, target)].join('')));
  expect(unity.players).toMatchObject([{ position: at(-1, 3, 2), heading: -90, inCar: true, eyeHeight: 1.2 }]);
  expect(unity.bookmarks).toMatchObject([{ pitch: 30, forward: at(-0.866, 0, -0.5), fieldOfView: 40 }]);
  expect(unreal.players).toMatchObject([{ position: { x: 100, y: 300, z: 200 }, heading: 0, length: 460 }]);
  expect(unreal.bookmarks[0].forward).toEqual({ x: 0.866, y: 0, z: -0.5 });
});
