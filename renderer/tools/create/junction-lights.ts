// A crossing governs paths alone. On roads, its tool gives the junction a signal of its own instead.
import { updateNode } from '../../../app/edits/junctions';
import { junctionOf } from '../../../app/network/layout';
import { countTracks } from '../../../app/network/roads/tracks';
import { isPickable, pickPath } from '../../../app/picking/pick-path';
import { findById } from '../../../app/scene/lookup';
import { currentScene } from '../../document/document';
import type { Feedback, Pointer, Tool } from '../tool';
import { hintOf, mentionOf } from '../wording';
import { place, PLACE_MORE } from './place';
import { nodeForTraffic } from './spawner-tool';

interface Offer {
  feedback: Feedback;
  take?: () => void;
}

/** Undefined off the roads, on a path, and while Ctrl places freely. */
function offerAt(pointer: Pointer): Offer | undefined {
  const scene = currentScene();
  const node = pointer.ctrl || pickPath(scene, pointer, isPickable) ? undefined : nodeForTraffic(pointer);
  if (!node) return undefined;
  const junction = junctionOf(scene, node.id);
  if (!junction || junction.arms.length < 2 || countTracks(junction) > 0)
    return { feedback: { hint: 'Lights on roads go at a junction: click where roads meet', cursor: 'crosshair' } };
  const { id } = node;
  const lit = () => (junction.signal ? scene : updateNode(scene, id, (draft) => (draft.control = 'signal')));
  const feedback: Feedback = junction.signal
    ? { hint: `${mentionOf(scene, node)} has lights already: click to select it` }
    : {
        hint: hintOf('Click to put lights on this junction', PLACE_MORE),
        cue: { point: findById(scene.nodes, id)!.position, label: 'Add lights' },
      };
  return {
    feedback: { ...feedback, hovered: node, cursor: 'pointer' },
    take: () => place('Add Signal', 'nodes', { scene: lit(), id }, pointer),
  };
}

export const withJunctionLights = (tool: Tool): Tool => ({
  hover: (pointer) => (pointer && offerAt(pointer)?.feedback) ?? tool.hover(pointer),
  click(pointer) {
    const offer = offerAt(pointer);
    if (offer) offer.take?.();
    else tool.click?.(pointer);
  },
  startDrag: (pressed) => (offerAt(pressed) ? undefined : tool.startDrag?.(pressed)),
});
