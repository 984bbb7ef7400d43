import { deckAt } from '../picking/deck-at';
import type { ObjectRef, Scene } from '../scene/types';
import { idsOf, updateRecords } from './objects';
import { tidy } from './storable';

/** How far up or down a closure that has been slid along looks for its road. */
const CLIMB = 30;

/** Closures that have been slid level, on their own, take the height of the road, or a slope would lose them. */
export function settleClosures(scene: Scene, moved: readonly ObjectRef[]): Scene {
  if (moved.some(({ kind }) => kind !== 'closures')) return scene;
  return updateRecords(scene, 'closures', idsOf(moved, 'closures'), ({ position }) => {
    const deck = deckAt(scene, position, 1) ?? deckAt(scene, position, CLIMB);
    if (deck) position.y = tidy(deck.y);
  });
}
