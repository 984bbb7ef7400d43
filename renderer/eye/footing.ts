// What a player stands on: a road or a path, bridges included, or else the level or the ground.
import { isBuried } from '../../app/meshes/roads/buried';
import { deckAt } from '../../app/picking/deck-at';
import { atHeight } from '../../app/picking/lens';
import { pickPath } from '../../app/picking/pick-path';
import { pickRoad } from '../../app/picking/pick-road';
import type { Point } from '../../app/scene/types';
import { drawnGroundOf } from '../../app/terrain/fitted';
import { groundHeight } from '../../app/terrain/height';
import { currentScene } from '../document/document';
import { landingOf, onGrid, surfaceAt } from '../tools/surface';
import type { Pointer } from '../tools/tool';

/** Metres up or down to a road that is still the one underfoot. */
const STEP = 1.5;

export interface Footing {
  position: Point;
  /** Of the road or path there, one way or the other. */
  along?: number;
}

const isOnGround = ({ x, y, z }: Point) => Math.abs(y - groundHeight(currentScene(), x, z)) < 0.01;

/** Beside a road the ground is drawn with its cutting or embankment. */
const asDrawn = (point: Point): Point =>
  isOnGround(point) ? { ...point, y: drawnGroundOf(currentScene())(point.x, point.z) } : point;

function onDeck(point: Point): Footing | undefined {
  const deck = deckAt(currentScene(), point, STEP);
  return deck && { position: { ...point, y: deck.y }, along: deck.heading };
}

/** Undefined where the cursor is on the sky. */
export function footingUnder(pointer: Pointer): Footing | undefined {
  const scene = currentScene();
  const landing = landingOf(pointer);
  const isInTheOpen = (point: Point) =>
    !isBuried(scene, point) && (!landing || isOnGround(landing) || landing.y < point.y + STEP);
  const heights = [pickRoad(scene, pointer, (_, point) => isInTheOpen(point)), pickPath(scene, pointer, () => true)]
    .flatMap((hit) => (hit && isInTheOpen(hit.point) ? hit.point.y : []))
    .sort((a, b) => b - a);
  for (const height of heights) {
    const point = atHeight(pointer.ray, height);
    const footing = point && onDeck(onGrid(pointer, point));
    if (footing) return footing;
  }
  return landing && { position: asDrawn(landing) };
}

/** After a step to `point` from about its height. */
export const footingAt = (pointer: Pick<Pointer, 'surroundings'>, point: Point): Point =>
  onDeck(point)?.position ?? asDrawn(surfaceAt(pointer, point));
