// Heroes' routes, and the speeds and waits that waypoints set.
import { linesOfHero } from '../../app/cast/hero-lines';
import { isMarked } from '../../app/cast/marks';
import { idsOf } from '../../app/edits/objects';
import { HERO_PAINT } from '../../app/meshes/vehicle-paints';
import { colourText } from '../../app/scene/colours';
import { remembered } from '../../app/scene/remembered';
import type { ObjectRef, Scene } from '../../app/scene/types';
import { formatSpeed, usePreferences } from '../preferences/preferences';
import { COLOURS } from '../theme/colours';
import { circleRound } from '../tools/paint/outlines';
import { WHITE, type Pen } from '../tools/paint/pen';
import { paintLine } from '../tools/transit/paint-lines';
import { settledScene } from '../viewport/transit/settled-scene';

const HERO_COLOUR = colourText(HERO_PAINT);
const RING_METRES = 2.5;
/** From further away than this many metres to a pixel, labels would cover the paths. */
const FURTHEST_LABEL = 1;

/** The heroes among `refs`. Only those that are selected have their points numbered. */
export function paintHeroes(pen: Pen, scene: Scene, refs: readonly ObjectRef[], isSelected: boolean): void {
  const ids = idsOf(refs, 'heroes');
  for (const hero of scene.heroes) {
    if (!ids.has(hero.id) || hero.hidden) continue;
    const { legs, gap } = linesOfHero(scene, hero, settledScene());
    paintLine(pen, { colour: HERO_COLOUR, legs, gaps: [gap], halts: [] }, isSelected ? 3.5 : 2);
    pen.shape(circleRound(pen, hero.position, RING_METRES), { stroke: isSelected ? COLOURS.accent : WHITE, width: 2 });
    if (!isSelected) continue;
    hero.route.forEach((point, index) => {
      const pixel = pen.pixelOf(point);
      if (!pixel) return;
      pen.dot(pixel, 4, { fill: WHITE, stroke: HERO_COLOUR, width: 2 });
      if (ids.size === 1)
        pen.label({ x: pixel.x + 9, y: pixel.y + 18 }, index === hero.route.length - 1 ? 'End' : `${index + 1}`);
    });
  }
}

const markedWaypoints = remembered(
  ({ paths }: Scene) => [paths],
  ({ paths }) =>
    paths.flatMap(({ hidden, footpath, waypoints }) => (hidden || footpath ? [] : waypoints.filter(isMarked))),
);

export function paintWaypointMarks(pen: Pen, scene: Scene): void {
  const { speedUnit } = usePreferences.getState();
  for (const waypoint of markedWaypoints(scene)) {
    const pixel = pen.pixelOf(waypoint);
    if (!pixel) continue;
    const { speed, wait } = waypoint;
    pen.dot(pixel, 3.5, { fill: COLOURS.warning, stroke: COLOURS.warning, width: 1 });
    if (pen.lens.metresPerPixel(waypoint) > FURTHEST_LABEL) continue;
    const words = [wait && `Wait ${wait} s`, speed && formatSpeed(speed, speedUnit)].filter(Boolean).join(', then ');
    pen.label({ x: pixel.x + 9, y: pixel.y + 18 }, words, COLOURS.chrome, COLOURS.warning);
  }
}
