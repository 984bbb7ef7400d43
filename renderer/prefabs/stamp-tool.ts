// The prefab follows the cursor. A click stamps it; a drag leaves it where the button went down, and turns it.
import { wrapDegrees } from '../../app/maths/angles';
import { headingOf, minus } from '../../app/maths/vectors';
import { atHeight, pixelsApart } from '../../app/picking/lens';
import { draftStamp, type Pose } from '../../app/prefabs/draft';
import { forDrivingSide } from '../../app/prefabs/mirror';
import { stampPrefab } from '../../app/prefabs/stamp';
import type { Scene } from '../../app/scene/types';
import { currentScene } from '../document/document';
import { select } from '../document/selection';
import { notify } from '../notices/notices';
import { commit } from '../tools/commit';
import { roadSurface } from '../tools/road/road-surface';
import { landingOf, snappedAngle, surfaceAt } from '../tools/surface';
import type { Feedback, Pointer, Tool } from '../tools/tool';
import { setTool } from '../tools/tool-state';
import { CTRL, figure, hintOf } from '../tools/wording';
import { countOf } from '../ui/format';
import { useStamp } from './stamp-state';

/** A road end draws the prefab from this far on the screen, but from no more than so many metres. */
const PULL = { pixels: 20, metres: 30 };
/** A shorter drag is a click by an unsteady hand. */
const TURN_PIXELS = 16;

const mirrored = new WeakMap<Scene, Scene>();

function heldPrefab(): { name: string; prefab: Scene } | undefined {
  const [{ held }, { drivingSide }] = [useStamp.getState(), currentScene().settings];
  if (!held) return undefined;
  const { name, scene } = held;
  if (scene.settings.drivingSide === drivingSide) return { name, prefab: scene };
  if (!mirrored.has(scene)) mirrored.set(scene, forDrivingSide(scene, drivingSide));
  return { name, prefab: mirrored.get(scene)! };
}

function poseAt(pointer: Pointer | undefined): Pose | undefined {
  const position = pointer && landingOf(pointer);
  return position && { position, heading: useStamp.getState().heading };
}

const draftAt = ({ lens }: Pointer, prefab: Scene, pose: Pose) =>
  draftStamp(currentScene(), prefab, pose, Math.min(PULL.metres, PULL.pixels * lens.metresPerPixel(pose.position)));

function feedbackAt(pointer: Pointer | undefined, pose: Pose | undefined, isTurning = false): Feedback {
  const held = heldPrefab();
  if (!held) return { hint: 'Choose a prefab in the Prefabs panel' };
  const draft = pointer && pose && draftAt(pointer, held.prefab, pose);
  const joins = draft && !draft.refusal ? draft.joins.map(({ point }) => point) : [];
  const action = `to stamp “${held.name}”${joins.length > 0 ? ` and join ${countOf(joins.length, 'road end')}` : ''}`;
  return {
    hint: isTurning
      ? hintOf(`Release ${action}`, `${CTRL} snaps`, 'Esc cancels')
      : hintOf(
          draft?.refusal ?? `Click ${action}`,
          'Drag or press Z to turn it',
          'Shift+click stamps more',
          'Esc ends',
        ),
    cursor: 'crosshair',
    readout: draft && `${figure(draft.pose.heading, 0)}°`,
    refusal: draft?.refusal,
    cue: joins.length > 0 ? { point: joins[0], label: 'Connect' } : undefined,
    ghost: draft && { stamp: { sketch: draft.sketch, refused: draft.refusal !== undefined }, points: joins },
  };
}

function stamp(pointer: Pointer, pose: Pose | undefined): void {
  const held = heldPrefab();
  const draft = held && pose && draftAt(pointer, held.prefab, pose);
  if (!draft || draft.refusal) return;
  try {
    const { scene, objects } = stampPrefab(currentScene(), held.prefab, draft, (halfWidth) =>
      halfWidth > 0 ? roadSurface(pointer, halfWidth) : (point) => surfaceAt(pointer, point),
    );
    if (!commit('Stamp Prefab', scene)) return;
    select(objects);
  } catch (error) {
    return notify('error', `“${held.name}” cannot be stamped`, (error as Error).message);
  }
  useStamp.setState({ heading: draft.pose.heading });
  if (!pointer.shift) setTool('move');
}

export const stampTool = (): Tool => ({
  hover: (pointer) => feedbackAt(pointer, poseAt(pointer)),
  click: (pointer) => stamp(pointer, poseAt(pointer)),
  startDrag(pressed) {
    const start = poseAt(pressed);
    if (!start) return undefined;
    const { position } = start;
    // Its east side, as it was saved, points at the cursor.
    const turnedTo = (pointer: Pointer): Pose => {
      const reached = pixelsApart(pressed.pixel, pointer.pixel) >= TURN_PIXELS && atHeight(pointer.ray, position.y);
      if (!reached) return start;
      return { position, heading: wrapDegrees(snappedAngle(pointer, headingOf(minus(reached, position)) - 90)) };
    };
    return {
      label: 'Stamp Prefab',
      update: (pointer) => ({ feedback: feedbackAt(pointer, turnedTo(pointer), true) }),
      drop: (pointer) => void stamp(pointer, turnedTo(pointer)),
    };
  },
});
