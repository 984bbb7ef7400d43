import { MathUtils } from 'three';
import { findById } from '../../app/scene/lookup';
import type { Bookmark, ObjectRef } from '../../app/scene/types';
import { groundHeight } from '../../app/terrain/height';
import { currentScene } from '../document/document';
import { frameObjects } from '../viewport/camera/camera-state';
import { stopGlide } from '../viewport/camera/glide';
import { redrawRig, useCameraMode } from '../viewport/camera/rig';
import { leaveSeat, standAt, takeSeat } from '../viewport/camera/seat';

/** A level view meets the ground nowhere near, and is orbited as if it were this steep. */
const SHALLOWEST = 0.15;

export function goToBookmark(bookmark: Bookmark): void {
  const { x, y, z } = bookmark.position;
  const height = Math.max(2, y - groundHeight(currentScene(), x, z));
  leaveSeat();
  stopGlide();
  useCameraMode.setState({ topDown: false, following: undefined });
  standAt(bookmark, height / Math.max(SHALLOWEST, Math.sin(MathUtils.degToRad(bookmark.pitch))));
  redrawRig();
}

export function lookFrom({ kind, id }: ObjectRef): void {
  if (kind === 'players') takeSeat({ kind: 'player', id });
  else goToBookmark(findById(currentScene().bookmarks, id)!);
}

/** A bookmark is gone to, and anything else is framed. */
export const goTo = (ref: ObjectRef): void => (ref.kind === 'bookmarks' ? lookFrom(ref) : frameObjects([ref]));
