// Player markers and camera bookmarks.
import { wrapDegrees } from '../maths/angles';
import type { Bookmark, Point, Scene } from '../scene/types';
import { addRecord } from './add-record';
import { updateRecords } from './objects';
import type { Added } from './paths';
import { storable, tidy } from './storable';

export type View = Pick<Bookmark, 'position' | 'heading' | 'pitch' | 'fieldOfView'>;

export const storablePose = (position: Point, heading: number) => ({
  position: storable(position),
  heading: tidy(wrapDegrees(heading)),
});

const storableView = (view: View): View => ({
  ...storablePose(view.position, view.heading),
  pitch: tidy(view.pitch),
  fieldOfView: view.fieldOfView,
});

export const movePlayer = (scene: Scene, id: string, position: Point, heading: number): Scene =>
  updateRecords(scene, 'players', [id], (player) => void Object.assign(player, storablePose(position, heading)));

export const addBookmark = (scene: Scene, view: View): Added =>
  addRecord(scene, 'bookmarks', 'Bookmark', storableView(view));

export const aimBookmark = (scene: Scene, id: string, view: View): Scene =>
  updateRecords(scene, 'bookmarks', [id], (bookmark) => void Object.assign(bookmark, storableView(view)));
