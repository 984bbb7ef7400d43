import { PROP_LISTS, type Prop, type PropList } from '../edits/props';
import { closedStretches } from '../network/closed-stretches';
import { cornersBetween } from '../network/curve';
import { layoutScene } from '../network/layout';
import type { Closure, ObjectRef, Point, Scene } from '../scene/types';
import { volumeEdges } from '../scene/volume-corners';
import { pixelsFrom, pixelsToLine, projectLine, type Aim } from './lens';
import { isPickable, PICK_PIXELS } from './pick-path';

/** Metres round a prop's place. A volume is picked there and on its edges, so that what lies inside it stays in reach. */
const RADIUS: Record<PropList, number> = { players: 1.5, bookmarks: 1, volumes: 1.5, closures: 2, heroes: 2.5 };

export function propsWhere(scene: Scene, isThere: (prop: Prop, kind: PropList) => boolean): ObjectRef[] {
  return PROP_LISTS.flatMap((kind) =>
    scene[kind].flatMap((prop) => (isPickable(prop) && isThere(prop, kind) ? { kind, id: prop.id } : [])),
  );
}

function isOnLines({ pixel, lens }: Aim, lines: Point[][], pixels: number): boolean {
  return lines.some((line) => projectLine(lens, line).some((run) => pixelsToLine(pixel, run) <= pixels));
}

function closedLines(scene: Scene, closure: Closure): Point[][] {
  const { lanes } = layoutScene(scene);
  return closedStretches(lanes, closure).map(({ lane, from, to }) => cornersBetween(lanes[lane].curve, from, to));
}

export const propsUnder = (scene: Scene, aim: Aim): ObjectRef[] =>
  propsWhere(scene, (prop, kind) => {
    const reach = Math.max(PICK_PIXELS, RADIUS[kind] / aim.lens.metresPerPixel(prop.position));
    if (pixelsFrom(aim, prop.position) <= reach) return true;
    if ('size' in prop) return isOnLines(aim, volumeEdges(prop), PICK_PIXELS);
    return 'closed' in prop && isOnLines(aim, closedLines(scene, prop), reach);
  });
