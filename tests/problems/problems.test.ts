import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { addCrossing } from '../../app/edits/crossings';
import { deleteObjects, renameObject } from '../../app/edits/objects';
import { addSpawner } from '../../app/edits/spawners';
import { applyFix } from '../../app/problems/apply-fix';
import { findProblems } from '../../app/problems/find-problems';
import { PROBLEM_CODES } from '../../app/problems/problem';
import { createScene } from '../../app/scene/complete';
import { parseScene } from '../../app/scene/read';
import { writeScene } from '../../app/scene/write';
import { levelFrom } from '../support/levels';
import { node, road } from '../support/random-roads';
import { spawner } from '../support/runs';
import { CASES, crossing, junction, line, phase } from './cases';

const check = (scene) => findProblems(scene, () => false);
const manual = readFileSync(new URL('../../docs/problems.md', import.meta.url), 'utf8');

describe.each(PROBLEM_CODES)('%s', (code) => {
  test('has a case, and a row in the manual', () => {
    expect(CASES[code]).not.toEqual({});
    expect(manual).toContain(`| \`${code}\``);
  });

  test.each(Object.entries(CASES[code]))('%s', (_, { scene: source, fix: label, boxes }) => {
    const scene = createScene(source);
    const level = boxes && levelFrom(boxes);
    const check = (checked) => findProblems(checked, () => Boolean(level), level);
    const problems = structuredClone(check(scene));
    expect(problems.map((problem) => problem.code)).toEqual([code]);
    const { fix } = problems[0];
    expect(fix?.label).toBe(label);
    if (!fix) return;

    const fixed = applyFix(scene, fix, level?.floorsAt);
    expect(check(fixed)).toEqual([]);
    expect(check(parseScene(writeScene(fixed)))).toEqual([]);
    expect(applyFix(fixed, fix, level?.floorsAt)).toBe(fixed);
    for (const { kind, record } of fix.basis) {
      const ref = { kind, id: record.id };
      const renamed = renameObject(scene, ref, 'Changed');
      for (const changed of [renamed, deleteObjects(renamed, [ref])]) expect(applyFix(changed, fix)).toBe(changed);
    }
  });
});

const twoWays = [line('east', '-100,2 100,2'), line('west', '100,-2 -100,-2')];
const overloaded = (rest) => ({ paths: twoWays.slice(0, 1), spawners: [spawner('east', 1, 1, rest)] });

test.each(
  Object.entries({
    'the ends of a two-way street': { paths: twoWays, spawners: [spawner('east', 9), spawner('west', 9)] },
    'a hairpin that only cars take': {
      paths: [line('bend', '0,0 100,0 100,7 0,7')],
      spawners: [spawner('bend', 9, 9, { vehicles: ['sedan'] })],
    },
    'a road that ends under a bridge': {
      nodes: [
        { id: 'a', position: { x: -90, y: 6, z: 0 } },
        { id: 'b', position: { x: 90, y: 6, z: 0 } },
        node('c', 0, 6),
        node('d', 0, 90),
      ],
      roads: [road('a', 'b'), road('c', 'd')],
    },
    'a short yellow for slow traffic': {
      ...crossing(phase(['west'], { yellow: 2 }), phase(['north'], { yellow: 2 })),
      spawners: ['main', 'side'].map((on) => spawner(on, 10, 10, { speed: { min: 6, max: 8 } })),
    },
    'no yellow where the green runs on': crossing(phase(['west'], { yellow: 0 }), phase(['west']), phase(['north'])),
    'a burst': overloaded({ count: 50 }),
    'a spawner that holds itself back': overloaded({ maxAlive: 10 }),
    'spawners that take turns': {
      paths: twoWays.slice(0, 1),
      spawners: [spawner('east', 2.5, 2.5, { end: 600 }), spawner('east', 2.5, 2.5, { id: 'later', start: 600 })],
    },
  }),
)('nothing is wrong with %s', (_, source) => {
  expect(check(createScene(source))).toEqual([]);
});

test('a new spawner gets through a new crossing, and through a new signal', () => {
  const square = { position: { x: 0, y: 0, z: 0 }, heading: 0, size: 24 };
  const { scene } = addCrossing(createScene({ paths: twoWays.slice(0, 1) }), square);
  expect(check(addSpawner(scene, 'east').scene)).toEqual([]);
  expect(check(addSpawner(createScene(junction()), 'w').scene)).toEqual([]);
});
