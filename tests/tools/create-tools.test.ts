import { BoxGeometry, Group, Mesh, Raycaster, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { boundsOf } from '../../app/maths/vectors';
import { layoutScene } from '../../app/network/layout';
import { findProblems } from '../../app/problems/find-problems';
import { auditedRun } from '../support/runs';
import { activeTool, at, feedback, handsOn, hint, line, scene, selected, slope, undoSteps } from './hands';

/** A straight path through a place, `aside` metres to one side of it. */
function street(id, degrees, aside = 0, [x, z] = [10, 20]) {
  const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
  return line(
    id,
    [-80, 80].map((metres) => [x + metres * sin - aside * cos, z + metres * cos + aside * sin]),
  );
}
const armsOf = () => {
  const { stopLines, lanes } = layoutScene(scene());
  return Object.fromEntries(stopLines.map(({ lane, arm }) => [lanes[lane].pathId, arm]));
};

test('the spawner tool puts a spawner on the clicked path and hands back to Move', () => {
  const hands = handsOn(
    {
      paths: [
        line('a', [
          [-80, 0],
          [80, 0],
        ]),
      ],
    },
    { tool: 'spawner' },
  );
  hands.click([0, 50]);
  expect(scene().spawners).toEqual([]);
  hands.move([30, 0]);
  expect(feedback().ghost.spawners).toMatchObject([at([-80, 0])]);
  hands.click([30, 0]);
  expect(scene().spawners).toMatchObject([
    { name: 'Spawner 1', on: 'a', interval: { min: 4, max: 8 }, speed: { min: 15, max: 20 }, vehicles: [] },
  ]);
  expect([activeTool(), selected()]).toEqual(['move', [scene().spawners[0].id]]);
});

describe('the crossing tool', () => {
  test('centres on two two-way streets and turns to fit them', () => {
    const paths = [street('a', 25, 2), street('b', 205, 2), street('c', 115, 2), street('d', 295, 2)];
    handsOn({ paths }, { tool: 'crossing' }).click([17, 24]);
    const timing = { green: 20, yellow: 4, allRed: 1.5 };
    expect(scene().crossings).toMatchObject([
      { position: at([10, 20]), heading: 25, size: 24, signal: { phases: [timing, timing] } },
    ]);
    expect(new Set(Object.values(armsOf())).size).toBe(4);
    expect([activeTool(), selected()]).toEqual(['move', [scene().crossings[0].id]]);
  });

  test.each([30, 45, 60, 90, 135, 150])('gives streets that cross at %i° different phases', (angle) => {
    handsOn({ paths: [street('a', 70), street('b', 70 + angle)] }, { tool: 'crossing' }).click([12, 22]);
    const phaseOf = (arm) => scene().crossings[0].signal.phases.findIndex(({ go }) => go.includes(arm));
    expect(Object.values(armsOf()).map(phaseOf).sort()).toEqual([0, 1]);
  });

  test('passes over a bridge, and sits on the single path instead', () => {
    const paths = [
      line('a', [
        [-80, 0],
        [80, 0],
      ]),
      line('bridge', [
        [0, -80, 7],
        [0, 80, 7],
      ]),
    ];
    handsOn({ paths }, { tool: 'crossing', view: 'above' }).click([8, 1]);
    expect(scene().crossings[0].position).toEqual(at([8, 0]));
  });

  test('drops freely, turns with a drag, and never stacks two', () => {
    const hands = handsOn({}, { tool: 'crossing' });
    hands.drag([0, 0], [20, 35], { ctrl: true, shift: true });
    hands.move([3, 3]);
    expect(hint()).toContain('Crossing 1 is here already');
    hands.click([3, 3]);
    expect(scene().crossings).toMatchObject([{ position: at([0, 0]), heading: 30 }]);
  });
});

describe('a complete crossing', () => {
  test.each([
    ['right', 2],
    ['left', -2],
  ])('drives on the %s, with three ways on from each arm', (drivingSide, x) => {
    handsOn({ settings: { drivingSide } }, { tool: 'complete-crossing' }).click([0, 0]);
    const named = (name) => scene().paths.find((path) => path.name === name);
    expect(named('Northbound').waypoints[0]).toMatchObject(at([x, 100]));
    expect(named('North to East')).toMatchObject({
      fork: { from: named('Northbound').waypoints[1].id },
      join: named('Eastbound').waypoints[2].id,
    });
    const ways = layoutScene(scene()).stopLines.flatMap(({ arm, ways }) => ways.map(({ to }) => `${arm} ${to}`));
    expect(new Set(ways).size).toBe(12);
    expect(ways).toHaveLength(12);
    expect(scene().spawners).toHaveLength(4);
    expect(undoSteps()).toEqual(['Add Complete Crossing']);
  });

  test.each(['right', 'left'])(
    'carries its traffic on the %s with no problem, overlap or growing queue',
    async (drivingSide) => {
      handsOn({ settings: { drivingSide } }, { tool: 'complete-crossing' }).drag([13, -7], [40, 50]);
      expect(findProblems(scene())).toEqual([]);
      const { verdict, simulation } = await auditedRun(scene(), 900);
      expect(verdict.clean).toBe(true);
      // Nobody stands through a whole cycle of 51 s.
      expect(verdict.longestStandstill).toBeLessThan(51);
      expect(simulation.totals.removed).toBe(0);
      expect(simulation.totals.arrived).toBeGreaterThan(300);
    },
  );

  test('ends its approaches at a wall and at the edge of the level', () => {
    const level = new Group().add(
      new Mesh(new BoxGeometry(250, 1, 400).translate(-75, 11.5, 0)),
      new Mesh(new BoxGeometry(40, 30, 40).translate(0, 27, -82)),
    );
    const backdropAt = ({ origin, direction }) => {
      const [hit] = new Raycaster(new Vector3().copy(origin), new Vector3().copy(direction)).intersectObject(level);
      return hit && { point: { ...hit.point }, backdropId: 'level' };
    };
    handsOn({}, { tool: 'complete-crossing', backdropAt }).click([0, 0, 12]);
    expect(boundsOf(scene().paths.flatMap(({ waypoints }) => waypoints))).toEqual({
      min: at([-100, -60, 12]),
      max: at([48, 100, 12]),
    });
  });

  test('lies on the level, and a second one has names of its own', () => {
    const hands = handsOn({}, { tool: 'complete-crossing', backdropAt: slope });
    hands.click([-60, 0, -6], { shift: true });
    hands.click([60, 40, 6]);
    for (const { x, y } of scene().paths.flatMap(({ waypoints }) => waypoints)) expect(y).toBeCloseTo(x / 10, 2);
    const names = [scene().paths, scene().spawners, scene().crossings].flat().map(({ name }) => name);
    expect(new Set(names).size).toBe(34);
  });
});
