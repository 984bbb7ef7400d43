// The pin over each player and the small camera at each bookmark.
import { plus, turned } from '../../app/maths/vectors';
import type { Pixel } from '../../app/picking/lens';
import { BADGE_PIXELS, pinOf } from '../../app/picking/pick-eye';
import { sizeOfPlayer } from '../../app/scene/players';
import type { Bookmark, ObjectRef, Player, Scene } from '../../app/scene/types';
import { sightWithin } from '../../app/sight/ambient-range';
import { pictureCorners } from '../../app/sight/viewers';
import { COLOURS } from '../theme/colours';
import { circleRound } from '../tools/paint/outlines';
import { WHITE, type Pen } from '../tools/paint/pen';
import { includesRef } from '../tools/selected';
import { BOOKMARK_COLOUR, PLAYER_COLOUR } from './colours';

const PICTURE_PIXELS = 30;
const RING_CORNERS = 120;
/** A bookmark nearer than this is where the view is, and its lines would fill the screen. */
const NEAREST_BOOKMARK = 1.5;

/** Outlines as x, y pairs in pixels from a badge's middle. */
const GLYPHS = {
  shoulders: [-5, 6, -4.5, 2.5, -2, 1, 2, 1, 4.5, 2.5, 5, 6],
  car: [-7, 3, -7, -0.5, -4.5, -1, -3, -4.5, 3, -4.5, 4.5, -1, 7, -0.5, 7, 3],
  camera: [-7, -4, 2, -4, 2, -1, 7, -4, 7, 4, 2, 1, 2, 4, -7, 4],
};

function paintGlyph(pen: Pen, { x, y }: Pixel, pairs: number[], fill: string): void {
  pen.strokes([pairs.flatMap((across, at) => (at % 2 ? [] : { x: x + across, y: y + pairs[at + 1] }))], { fill });
}

function paintPlayer(pen: Pen, player: Player, highlight?: string): void {
  const pin = pinOf(pen.lens, player);
  if (!pin) return;
  const { position, heading, inCar } = player;
  const pixel = pen.lens.metresPerPixel(position);
  const radius = Math.max(0.5 * sizeOfPlayer(player).length + 0.5, 7 * pixel);
  const ahead = (x: number, z: number) =>
    plus(position, turned({ x: x * pixel, y: 0, z: radius + z * pixel }, heading));
  pen.shape(circleRound(pen, position, radius), { stroke: highlight ?? PLAYER_COLOUR });
  pen.shape([ahead(-5, 3), ahead(0, 12), ahead(5, 3)], { fill: PLAYER_COLOUR, stroke: PLAYER_COLOUR, width: 0.5 });

  const { tip, head } = pin;
  const beside = (x: number, y: number) => ({ x: head.x + x, y: head.y + y });
  pen.strokes([[beside(-7, 8), tip, beside(7, 8)]], { fill: highlight ?? WHITE, stroke: highlight ?? WHITE, width: 1 });
  pen.dot(head, BADGE_PIXELS, { fill: PLAYER_COLOUR, stroke: highlight ?? WHITE, width: highlight ? 3 : 1.5 });
  paintGlyph(pen, head, inCar ? GLYPHS.car : GLYPHS.shoulders, WHITE);
  for (const dot of inCar ? [beside(-4, 3.5), beside(4, 3.5)] : [beside(0, -3.5)])
    pen.dot(dot, inCar ? 2 : 3, { fill: WHITE });
}

/** Ambient traffic keeps within the outer ring, and comes and goes in the open only outside the inner one. */
function paintAmbientRings(pen: Pen, { position }: Player, radius: number): void {
  const ring = (metres: number) => [circleRound(pen, position, metres, RING_CORNERS)].map((line) => [...line, line[0]]);
  pen.lines(ring(radius), { stroke: PLAYER_COLOUR });
  pen.lines(ring(sightWithin(radius)), { stroke: PLAYER_COLOUR, width: 1, dash: [4, 7] });
}

function paintBookmark(pen: Pen, bookmark: Bookmark, highlight?: string): void {
  const { position } = bookmark;
  const badge = pen.lens.depthOf(position) > NEAREST_BOOKMARK && pen.pixelOf(position);
  if (!badge) return;
  const stroke = highlight ?? BOOKMARK_COLOUR;
  const corners = pictureCorners(bookmark, (highlight ? 2 : 1.4) * PICTURE_PIXELS * pen.lens.metresPerPixel(position));
  pen.lines(
    corners.map((corner) => [position, corner]),
    { stroke, width: 1 },
  );
  pen.shape(corners, { stroke, width: 1, fill: stroke, opacity: 0.18 });
  pen.dot(badge, BADGE_PIXELS - 1, { fill: COLOURS.chrome, stroke });
  paintGlyph(pen, badge, GLYPHS.camera, stroke);
}

export function paintEyes(pen: Pen, scene: Scene, selected: ObjectRef[], hovered?: ObjectRef): void {
  const highlightOf = (ref: ObjectRef) =>
    includesRef(selected, ref) ? COLOURS.accent : hovered?.id === ref.id ? WHITE : undefined;
  const { ambientRadius } = scene.settings;
  for (const player of scene.players)
    if (ambientRadius && !player.hidden) paintAmbientRings(pen, player, ambientRadius);
  for (const bookmark of scene.bookmarks)
    if (!bookmark.hidden) paintBookmark(pen, bookmark, highlightOf({ kind: 'bookmarks', id: bookmark.id }));
  for (const player of scene.players)
    if (!player.hidden) paintPlayer(pen, player, highlightOf({ kind: 'players', id: player.id }));
}
