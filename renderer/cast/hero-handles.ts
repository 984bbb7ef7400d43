// The things to grab on a hero that is selected alone: its start, its points, and the middles of the legs between.
import { linesOfHero } from '../../app/cast/hero-lines';
import { typeOfHero } from '../../app/cast/hero-route';
import { insertRoutePoint, isRouteFull, moveRoutePoint, removeRoutePoint, START } from '../../app/edits/heroes';
import { curveThrough, pointAt } from '../../app/network/curve';
import { pixelsApart, type Lens } from '../../app/picking/lens';
import type { Hero, ObjectRef, Point, Scene } from '../../app/scene/types';
import { currentScene, edit } from '../document/document';
import { centred } from '../tools/select/transform-drags';
import { landingOf } from '../tools/surface';
import type { Drag, Pointer } from '../tools/tool';
import { hintOf } from '../tools/wording';
import { settledScene } from '../viewport/transit/settled-scene';
import { onLane, selectedHero } from './hero-tools';

/** A middle nearer than this on screen to either end of its leg is left out. */
const ROOMY_PIXELS = 30;

export type HeroHandle = { key: string; point: Point; hero: Hero; index: number } & (
  { kind: 'hero-start' } | { kind: 'hero-point' } | { kind: 'hero-middle' }
);

export function heroHandles(
  scene: Scene,
  _selection: readonly ObjectRef[],
  lens: Lens,
  reshaping: boolean,
): HeroHandle[] {
  const hero = reshaping && selectedHero();
  if (!hero) return [];
  const handle = (kind: HeroHandle['kind'], point: Point, index: number): HeroHandle => ({
    kind,
    key: `${hero.id}/${kind}/${index}`,
    point,
    hero,
    index,
  });
  const legs = isRouteFull(hero) ? [] : linesOfHero(scene, hero, settledScene()).legs;
  const middles = legs.flatMap((leg, index) => {
    const curve = curveThrough(leg);
    const point = pointAt(curve, curve.length / 2);
    const isRoomy = [leg[0], leg.at(-1)!].every(
      (end) => pixelsApart(lens.project(end), lens.project(point)) > ROOMY_PIXELS,
    );
    return isRoomy ? handle('hero-middle', point, index) : [];
  });
  const points = hero.route.map((point, index) => handle('hero-point', point, index));
  return [...middles, handle('hero-start', hero.position, START), ...points];
}

export function heroHandleDrag({ kind, key, point, hero, index }: HeroHandle, pressed: Pointer): Drag {
  const isNew = kind === 'hero-middle';
  const start = isNew ? insertRoutePoint(currentScene(), hero.id, index, point) : currentScene();
  const aim = centred(point, pressed);
  return {
    label: isNew ? 'Add Route Point' : index === START ? "Move Hero's Start" : 'Move Route Point',
    update(pointer) {
      const landing = landingOf(aim(pointer));
      const place = landing && (onLane(landing, typeOfHero(start, hero)) ?? landing);
      const hint = hintOf('Drop it on a road or a path', 'Esc cancels');
      return {
        scene: place && moveRoutePoint(start, hero.id, index, place),
        feedback: { hint, cursor: 'move', hotHandle: key },
      };
    },
  };
}

export function removeHeroPoint({ hero, index }: Pick<HeroHandle, 'hero' | 'index'>): void {
  edit('Remove Route Point', (scene) => removeRoutePoint(scene, hero.id, index));
}
