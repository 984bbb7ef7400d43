// A click on a junction converts it. Anywhere else a click, or a press, sets the centre, and the next sets the radius.
import type { Anchor } from '../../../app/edits/roads/anchors';
import { halfWidthOf } from '../../../app/edits/roads/lines';
import {
  draftConversion,
  draftRoundabout,
  layRoundabout,
  RADIUS,
  type RingDraft,
} from '../../../app/edits/roads/roundabout';
import { clampedTo } from '../../../app/edits/storable';
import { groundDistance } from '../../../app/maths/vectors';
import { atHeight } from '../../../app/picking/lens';
import { roadsAt } from '../../../app/scene/lookup';
import type { Scene } from '../../../app/scene/types';
import { currentScene } from '../../document/document';
import { select } from '../../document/selection';
import { commit } from '../commit';
import { roundTo } from '../surface';
import type { Feedback, Pointer, Tool } from '../tool';
import { setTool } from '../tool-state';
import { CTRL, figure, hintOf } from '../wording';
import { ghostOf } from './ghost';
import { useRoadOptions } from './options';
import { roadSurface } from './road-surface';
import { aimAt } from './snap';

const SNAP_RADIUS = 5;

const centreAt = (pointer: Pointer): Anchor | undefined =>
  aimAt(currentScene(), pointer, { elevation: useRoadOptions.getState().elevation, halfWidth: 0 });

const junctionOf = ({ nodeId }: Anchor): string | undefined =>
  nodeId !== undefined && roadsAt(currentScene(), nodeId).length > 2 ? nodeId : undefined;

export function roundaboutTool(): Tool {
  /** It holds only in the scene where it was set. */
  let set: { centre: Anchor; scene: Scene } | undefined;
  const centreNow = () => (set?.scene === currentScene() ? set.centre : undefined);
  const setCentre = (centre: Anchor | undefined) => (set = centre && { centre, scene: currentScene() });

  function draftAt(pointer: Pointer): RingDraft | undefined {
    const [scene, fixed] = [currentScene(), centreNow()];
    const surface = roadSurface(pointer, halfWidthOf(scene, { type: 'roundabout' }));
    const centre = fixed ?? centreAt(pointer);
    if (!centre) return undefined;
    const junction = fixed ? undefined : junctionOf(centre);
    if (junction !== undefined) return draftConversion(scene, junction, surface);
    const rim = fixed && atHeight(pointer.ray, centre.point.y);
    const reach = rim ? groundDistance(rim, centre.point) : 0;
    // Until the cursor has left the centre the ring keeps its usual size, so two clicks in one place make one.
    const radius =
      reach < RADIUS.min / 2 ? RADIUS.usual : clampedTo(roundTo(reach, pointer.ctrl ? SNAP_RADIUS : 1), RADIUS);
    return draftRoundabout(scene, centre, radius, surface);
  }

  function hover(pointer: Pointer | undefined): Feedback {
    const draft = pointer && draftAt(pointer);
    const converts = !centreNow() && draft !== undefined && junctionOf(draft.centre) !== undefined;
    const hint = centreNow()
      ? hintOf('Click to set the radius', `${CTRL} snaps`)
      : converts
        ? hintOf('Click to convert this junction', 'Drag to choose the radius')
        : hintOf('Click where the centre goes', 'Click a junction to convert it');
    return {
      hint: hintOf(hint, 'Esc cancels'),
      cursor: 'crosshair',
      readout: draft && `radius ${figure(draft.radius, 0)} m`,
      refusal: draft?.refusal,
      cue: converts && !draft.refusal ? { point: draft.centre.point, label: 'Convert to roundabout' } : undefined,
      ghost: draft && { road: ghostOf(currentScene(), draft), points: [draft.centre.point] },
    };
  }

  function lay(pointer: Pointer): void {
    const draft = draftAt(pointer);
    if (!draft || draft.refusal) return;
    const { scene, roadIds } = layRoundabout(currentScene(), draft);
    if (!commit('Add Roundabout', scene)) return;
    set = undefined;
    select(roadIds.map((id) => ({ kind: 'roads', id })));
    if (!pointer.shift) setTool('move');
  }

  return {
    hover,
    click(pointer) {
      const centre = centreNow() ? undefined : centreAt(pointer);
      if (centre && junctionOf(centre) === undefined) setCentre(centre);
      else lay(pointer);
    },
    startDrag(pressed) {
      if (centreNow() || !setCentre(centreAt(pressed))) return undefined;
      return {
        label: 'Add Roundabout',
        update: (pointer) => ({ feedback: hover(pointer) }),
        drop: (pointer) => void lay(pointer),
      };
    },
    key(key) {
      const isUsed = centreNow() !== undefined && key !== 'Enter';
      if (isUsed) set = undefined;
      return isUsed;
    },
  };
}
