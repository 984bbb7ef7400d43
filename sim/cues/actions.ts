import { findById } from '../../app/scene/lookup';
import type { CueAction } from '../../app/scene/types';
import { setClosed } from '../blockages/survey';
import { sendHero } from '../cast/heroes';
import { ALL_RED } from '../signals/controller';
import { forceLights } from '../signals/lights';
import { setRate, setRunning } from '../spawning/orders';
import type { World } from '../state/state';

/** One whose target is not there, such as a node that has lost its signal, does nothing. */
export function perform(world: World, action: CueAction): void {
  const { scene, state } = world;
  const spawner = findById(scene.spawners, action.target);
  const own = spawner && state.spawners[scene.spawners.indexOf(spawner)];
  switch (action.do) {
    case 'start':
    case 'stop':
      if (own) setRunning(spawner, own, action.do === 'start', state.step);
      return;
    case 'rate':
      if (own) setRate(own, action.scale);
      return;
    case 'spawn':
      if (own) own.cued++;
      else sendHero(world, action.target);
      return;
    case 'force':
      return forceLights(world, action.target, action.phase ?? ALL_RED);
    case 'release':
      return forceLights(world, action.target, undefined);
    case 'close':
    case 'reopen':
      setClosed(world, action.target, action.do === 'close');
  }
}
