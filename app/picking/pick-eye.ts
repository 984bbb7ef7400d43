// A player is grabbed by its body or by the pin above it, and a bookmark by its badge. Both keep their size on screen.
import { isPickable } from './pick-path';
import { sizeOfPlayer } from '../scene/players';
import type { Player, Scene } from '../scene/types';
import { eyeOf } from '../sight/viewers';
import { pixelsApart, pixelsFrom, pixelsToLine, type Aim, type Lens, type Pixel } from './lens';

export const BADGE_PIXELS = 12;
const STEM_PIXELS = 16;

/** Undefined behind the camera. */
export function pinOf(lens: Lens, player: Player): { tip: Pixel; head: Pixel } | undefined {
  const eye = eyeOf(player);
  const top = { ...eye, y: eye.y + 0.4 };
  if (lens.depthOf(top) < 0 || lens.depthOf(player.position) < 0) return undefined;
  const tip = lens.project(top);
  return { tip, head: { x: tip.x, y: tip.y - STEM_PIXELS - BADGE_PIXELS / 2 } };
}

function isOnPlayer({ pixel, lens }: Aim, player: Player): boolean {
  const pin = pinOf(lens, player);
  if (!pin) return false;
  const body = (0.4 * sizeOfPlayer(player).length) / lens.metresPerPixel(player.position);
  return (
    pixelsApart(pixel, pin.head) <= BADGE_PIXELS + 2 ||
    pixelsToLine(pixel, [lens.project(player.position), pin.tip]) <= Math.max(BADGE_PIXELS, body)
  );
}

export function pickEye(scene: Scene, aim: Aim): { kind: 'players' | 'bookmarks'; id: string } | undefined {
  const player = scene.players.findLast((each) => isPickable(each) && isOnPlayer(aim, each));
  if (player) return { kind: 'players', id: player.id };
  const bookmark = scene.bookmarks.findLast(
    (each) => isPickable(each) && pixelsFrom(aim, each.position) <= BADGE_PIXELS,
  );
  return bookmark && { kind: 'bookmarks', id: bookmark.id };
}
