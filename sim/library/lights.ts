import { findById } from '../../app/scene/lookup';
import { movementIndex } from '../../app/signals/movements';
import { LIGHT } from '../protocol/frame';
import { colourOf } from '../signals/lights';
import type { World } from '../state/state';
import type { Approach, Light } from './types';

export function lightOf(world: World, { signalId, from, to }: Approach): Light {
  const plan = findById(world.network.signals, signalId);
  if (!plan) throw new Error(`light: no signal has the id ${JSON.stringify(signalId)}`);
  const { arms, firstLight } = plan;
  const stranger = [from, ...to].find((arm) => !arms.includes(arm));
  if (stranger !== undefined)
    throw new Error(`light: ${signalId} has no arm ${JSON.stringify(stranger)}; it has ${arms.join(', ')}`);
  const most = Math.max(...to.map((exit) => colourOf(world, firstLight + movementIndex(from, exit, arms))));
  return most === LIGHT.green ? 'green' : most === LIGHT.yellow ? 'yellow' : 'red';
}
