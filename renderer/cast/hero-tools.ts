// A hero is put on a lane with one click, and each click after that adds a point to its route.
import { linesOfHero } from '../../app/cast/hero-lines';
import { heroSpotNear, typeOfHero } from '../../app/cast/hero-route';
import { insertRoutePoint, isRouteFull, removeRoutePoint } from '../../app/edits/heroes';
import { storable } from '../../app/edits/storable';
import { layoutScene } from '../../app/network/layout';
import { pixelsFrom } from '../../app/picking/lens';
import { POINT_PIXELS } from '../../app/picking/pick-host';
import { isPickable } from '../../app/picking/pick-path';
import { LIMITS } from '../../app/scene/limits';
import { findById } from '../../app/scene/lookup';
import type { Hero, Point, VehicleType } from '../../app/scene/types';
import { propTool } from '../direction/prop-tool';
import { currentScene, edit } from '../document/document';
import { selection } from '../tools/selected';
import { landingOf } from '../tools/surface';
import type { Feedback, Pointer, Tool } from '../tools/tool';
import { setTool } from '../tools/tool-state';
import { hintOf } from '../tools/wording';

/** Soon enough to be seen at the first Play. */
export const FIRST_START = 5;
const OFF_THE_LANES = 'Click on a road or a path that it may use';

export function selectedHero(): Hero | undefined {
  const [only, other] = selection();
  const hero = only?.kind === 'heroes' && !other ? findById(currentScene().heroes, only.id) : undefined;
  return hero && isPickable(hero) ? hero : undefined;
}

export const onLane = (point: Point, type: VehicleType): Point | undefined =>
  heroSpotNear(layoutScene(currentScene()).lanes, point, type)?.position;

export const heroTool = (): Tool =>
  propTool({
    list: 'heroes',
    hint: 'Click the lane on which the hero sets out',
    next: 'hero-route',
    make(point) {
      const position = onLane(point, findById(currentScene().vehicleTypes, 'truck')!);
      if (!position) return OFF_THE_LANES;
      return {
        position: storable(position),
        route: [],
        vehicle: 'truck',
        start: FIRST_START,
        driver: 'ordinary' as const,
      };
    },
  });

export function heroRouteTool(): Tool {
  const isOnLast = ({ route }: Hero, pointer: Pointer) =>
    route.length > 0 && pixelsFrom(pointer, route.at(-1)!) <= POINT_PIXELS;
  /** The next point, or why there can be none there. */
  function pointAt(hero: Hero, pointer: Pointer): Point | string {
    if (isRouteFull(hero)) return `A route can have ${LIMITS.heroPoints} points`;
    const landing = landingOf(pointer);
    return (landing && onLane(landing, typeOfHero(currentScene(), hero))) ?? OFF_THE_LANES;
  }
  return {
    hover(pointer) {
      const hero = selectedHero();
      if (!hero) return { hint: hintOf('Select a hero', 'Esc cancels') };
      const hint = hintOf('Click the next place that the hero passes', 'Backspace takes one back', 'Enter ends');
      const idle: Feedback = { hint, cursor: 'crosshair' };
      if (!pointer) return idle;
      if (isOnLast(hero, pointer))
        return { hint, cursor: 'pointer', cue: { point: hero.route.at(-1)!, label: 'Finish' } };
      const point = pointAt(hero, pointer);
      if (typeof point === 'string') return { ...idle, refusal: point };
      const { legs, gap } = linesOfHero(currentScene(), { ...hero, route: [...hero.route, point] });
      const label = `Point ${hero.route.length + 1}${gap.length > 0 ? ', with no way there' : ''}`;
      return { hint, cursor: 'copy', cue: { point, label }, ghost: { guides: gap.length > 0 ? [] : legs.slice(-1) } };
    },
    click(pointer) {
      const hero = selectedHero();
      if (!hero || isOnLast(hero, pointer)) return setTool('move');
      const point = pointAt(hero, pointer);
      if (typeof point !== 'string')
        edit('Add Route Point', (scene) => insertRoutePoint(scene, hero.id, hero.route.length, point));
    },
    key(key) {
      const hero = selectedHero();
      if (key === 'Enter') setTool('move');
      if (key === 'Backspace' && hero?.route.length)
        edit('Remove Route Point', (scene) => removeRoutePoint(scene, hero.id, hero.route.length - 1));
      return key === 'Enter' || key === 'Backspace';
    },
  };
}
