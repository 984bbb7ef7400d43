// Props are the things that direct a scene and have a place in it, but are no part of its lanes.
import type { Point, Scene } from '../scene/types';

export const PROP_LISTS = ['players', 'bookmarks', 'volumes', 'closures', 'heroes'] as const;
export type PropList = (typeof PROP_LISTS)[number];
export type Prop = Scene[PropList][number];
/** A bookmark is a camera, and belongs in the air. */
export const STANDING_PROP_LISTS = PROP_LISTS.filter((list) => list !== 'bookmarks');

export const pointsOfProp = (prop: Prop): Point[] => [prop.position, ...('route' in prop ? prop.route : [])];

interface PropChange {
  place: (point: Point) => Point;
  face?: (heading: number) => number;
  resize?: (size: Point, heading: number) => Point;
  isChosen?: (prop: Prop) => boolean;
}

/** A list in which none is chosen stays the same list. */
export function changedProps(
  scene: Scene,
  { place, face, resize, isChosen = () => true }: PropChange,
): Pick<Scene, PropList> {
  const changed = (prop: Prop) => ({
    ...prop,
    position: place(prop.position),
    ...(face && 'heading' in prop && { heading: face(prop.heading) }),
    ...(resize && 'size' in prop && { size: resize(prop.size, prop.heading) }),
    ...('route' in prop && { route: prop.route.map((point) => place(point)) }),
  });
  const lists = PROP_LISTS.map((list) => {
    const props: Prop[] = scene[list];
    return [list, props.some(isChosen) ? props.map((prop) => (isChosen(prop) ? changed(prop) : prop)) : props];
  });
  return Object.fromEntries(lists) as Pick<Scene, PropList>;
}
