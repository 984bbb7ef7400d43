import { expect, test } from 'vitest';
import { findProblems } from '../../app/problems/find-problems';
import { createScene } from '../../app/scene/complete';
import { Simulation } from '../../sim/run/simulation';
import { node, road } from '../support/random-roads';
import { spawner } from '../support/runs';
import { line, phase } from './cases';

const straight = (rest = {}) => ({ paths: [line('in', '0,0 150,0', rest)] });
const lights = (green) => ({
  ...straight(),
  crossings: [
    { id: 'x', position: { x: 120, y: 0, z: 0 }, signal: { phases: [phase(['west'], { green }), phase([])] } },
  ],
});
const street = (type, control = 'auto') => ({
  nodes: [node('in', -150, 0), node('x', 0, 0, { control }), node('e', 50, 0), node('s', 0, 50)],
  roads: [road('in', 'x', { type }), road('x', 'e', { type }), road('x', 's')],
});

test.each([
  ['a path', straight()],
  ['a slow path', straight({ speedLimit: 5 })],
  ['a corner', { paths: [line('in', '0,0 100,0 100,50')] }],
  ['buses', straight(), { vehicles: ['bus'] }],
  ['a long green', lights(30)],
  ['a short green', lights(6)],
  ['trucks at a green', lights(20), { vehicles: ['truck'] }],
  ['an avenue', { nodes: [node('in', 0, 0), node('e', 150, 0)], roads: [road('in', 'e', { type: 'avenue' })] }],
  ['a signalled street', street('street', 'signal'), { to: ['e'] }],
  ['a signalled avenue', street('avenue', 'signal'), { to: ['e'] }],
])('the capacity that is named for %s is what the simulation passes', (_, source, rest = {}) => {
  const scene = createScene({ ...source, settings: { warmUp: 60 }, spawners: [spawner('in', 0.4, 0.4, rest)] });
  const named = Number(/passes about ([\d.]+)\.$/.exec(findProblems(scene)[0].message)[1]);
  const simulation = new Simulation(scene);
  const arrivedBy = (time) => {
    while (simulation.time < time) simulation.step();
    return simulation.totals.arrived;
  };
  const before = arrivedBy(0);
  const passed = (arrivedBy(420) - before) / 7;
  expect(Math.abs(named / passed - 1)).toBeLessThan(0.12);
});
