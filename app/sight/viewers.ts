// Where a level is seen from, and what lies in the view from there if nothing is in the way.
import { cosDegrees, sinDegrees } from '../maths/angles';
import { distanceBetween, dot, minus, offset, turned } from '../maths/vectors';
import { sizeOfPlayer } from '../scene/players';
import type { Bookmark, Player, Point, Scene } from '../scene/types';

/** Metres. Further off, a car is too small for its coming or going to catch the eye. */
export const SIGHT_RANGE = 150;
const SCREEN_SHAPE = 16 / 9;

type Framing = Pick<Bookmark, 'heading' | 'pitch' | 'fieldOfView'>;

/** A picture one metre from the eye: the way to its middle, and from there to its right and top edges. */
interface Picture {
  ahead: Point;
  right: Point;
  up: Point;
}

export interface Viewer {
  eye: Point;
  /** Without one it sees all round, as a player may turn at any moment. */
  picture?: Picture;
}

export const eyeOf = (player: Player): Point => ({
  ...player.position,
  y: player.position.y + sizeOfPlayer(player).eyeHeight,
});

export function pictureOf({ heading, pitch, fieldOfView }: Framing, shape = SCREEN_SHAPE): Picture {
  const [sin, cos] = [sinDegrees(pitch), cosDegrees(pitch)];
  const half = sinDegrees(fieldOfView / 2) / cosDegrees(fieldOfView / 2);
  return {
    ahead: turned({ x: 0, y: -sin, z: cos }, heading),
    right: turned({ x: -half * shape, y: 0, z: 0 }, heading),
    up: turned({ x: 0, y: half * cos, z: half * sin }, heading),
  };
}

/** The corners of a bookmark's picture, some metres ahead of it. */
export function pictureCorners(bookmark: Bookmark, metres: number): Point[] {
  const { ahead, right, up } = pictureOf(bookmark);
  const corner = (across: number, above: number) =>
    offset(bookmark.position, offset(offset(ahead, right, across), up, above), metres);
  return [corner(-1, 1), corner(1, 1), corner(1, -1), corner(-1, -1)];
}

export const viewersOf = ({ players, bookmarks }: Pick<Scene, 'players' | 'bookmarks'>) => [
  ...players.map((player) => ({ kind: 'players' as const, id: player.id, eye: eyeOf(player) })),
  ...bookmarks.map((each) => ({
    kind: 'bookmarks' as const,
    id: each.id,
    eye: each.position,
    picture: pictureOf(each),
  })),
];

export const isInView = (viewer: Viewer, point: Point): boolean =>
  distanceBetween(viewer.eye, point) <= SIGHT_RANGE && isInPicture(viewer, point);

export function isInPicture({ eye, picture }: Viewer, point: Point): boolean {
  if (!picture) return true;
  const away = minus(point, eye);
  const depth = dot(away, picture.ahead);
  return [picture.right, picture.up].every((edge) => Math.abs(dot(away, edge)) <= depth * dot(edge, edge));
}
