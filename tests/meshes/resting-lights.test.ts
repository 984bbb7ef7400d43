import { expect, test } from 'vitest';
import { createScene } from '../../app/scene/complete';
import { movementIndex } from '../../app/signals/movements';
import { restingLights } from '../../renderer/viewport/crossings/resting-lights';
import { LIGHT } from '../../sim/protocol/frame';
import { reportSignals } from '../../sim/run/signal-frames';
import { Simulation } from '../../sim/run/simulation';

const { green, yellow, red } = LIGHT;

test.each([
  [0, green, red],
  [1, red, red],
  [3, red, yellow],
  [10, red, green],
  [28, yellow, red],
])('a stopped crossing with an offset of %d s shows its lights at time 0', (offset, ...expected) => {
  const phases = ['north', 'east'].map((arm) => ({ go: [arm], green: 20, yellow: 4, allRed: 1.5 }));
  const { crossings } = createScene({
    crossings: [{ id: 'lights', position: { x: 0, y: 0, z: 0 }, signal: { offset, phases } }],
  });
  const lights = restingLights(crossings[0]);
  expect([lights[movementIndex('north', 'south')], lights[movementIndex('east', 'west')]]).toEqual(expected);
});

test.each([false, true])('the lights before Play are those that a run begins with (on demand: %s)', (actuated) => {
  const phases = [['north'], ['north', 'south'], ['east']].map((go) => ({ go, green: 5, yellow: 3, allRed: 2 }));
  for (let offset = 0; offset < 30; offset++) {
    const scene = createScene({
      settings: { warmUp: 0 },
      crossings: [{ id: 'lights', position: { x: 0, y: 0, z: 0 }, signal: { offset, actuated, phases } }],
    });
    const [{ lights }] = reportSignals(new Simulation(scene).world, ['lights']);
    expect(restingLights(scene.crossings[0]), `offset ${offset}`).toEqual([...lights]);
  }
});
