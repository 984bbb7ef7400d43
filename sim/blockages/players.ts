import { sizeOfPlayer } from '../../app/scene/players';
import type { ObjectRef } from '../../app/scene/types';
import type { World } from '../state/state';
import type { Obstacle } from './state';

export interface NamedObstacle extends Obstacle {
  name: string;
  /** The marker that it is or stands in for. */
  object?: ObjectRef;
}

/** The player markers and a game's obstacles. One that has a marker's id for its name takes that marker's place. */
export function obstaclesOf({ scene, state }: World): NamedObstacle[] {
  const all = new Map<string, NamedObstacle>();
  for (const marker of scene.players) {
    const { id, position, heading } = marker;
    const object: ObjectRef = { kind: 'players', id };
    all.set(id, { name: id, position, heading, ...sizeOfPlayer(marker), speed: 0, isPlayer: true, object });
  }
  for (const [name, obstacle] of state.blockages.obstacles) all.set(name, { ...all.get(name), ...obstacle, name });
  return [...all.values()];
}

export const playersOf = (world: World): NamedObstacle[] => obstaclesOf(world).filter(({ isPlayer }) => isPlayer);
