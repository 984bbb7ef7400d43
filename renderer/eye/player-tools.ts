// Placing a player, and taking hold of one or of a bookmark with the selecting tools.
import { movePlayer, storablePose } from '../../app/edits/eyes';
import { wrapDegrees } from '../../app/maths/angles';
import { headingOf } from '../../app/maths/vectors';
import { pickEye } from '../../app/picking/pick-eye';
import { findById } from '../../app/scene/lookup';
import { propTool } from '../direction/prop-tool';
import { currentScene } from '../document/document';
import { select } from '../document/selection';
import { centred } from '../tools/select/transform-drags';
import { includesRef, selection, selectModeOf } from '../tools/selected';
import type { Drag, Pointer, Tool } from '../tools/tool';
import { CTRL, hintOf, mentionOf } from '../tools/wording';
import { footingUnder } from './footing';
import { lookFrom } from './look-from';

export const playerTool = (): Tool =>
  propTool({
    list: 'players',
    hint: 'Click to put the player here',
    make(point, pointer) {
      // It faces away from the camera, or north in the view from above.
      const { direction } = pointer.ray;
      const heading = direction.y < -0.999 ? 180 : headingOf(direction);
      return storablePose(footingUnder(pointer)?.position ?? point, Math.round(heading));
    },
  });

function playerDrag(id: string, pressed: Pointer): Drag {
  const start = currentScene();
  const { position, heading, inCar } = findById(start.players, id)!;
  const byTheFeet = centred(position, pressed);
  const hint = hintOf('Traffic brakes for the player', `Hold ${CTRL} to snap`, 'Esc cancels');
  return {
    label: 'Move Player',
    update(pointer) {
      const footing = footingUnder(byTheFeet(pointer));
      // A car lines up with the road by the smaller turn.
      const turn = inCar && footing?.along !== undefined ? wrapDegrees(footing.along - heading, 180) : 0;
      return {
        scene: footing && movePlayer(start, id, footing.position, heading + turn),
        selection: [{ kind: 'players', id }],
        feedback: { hint, cursor: 'move' },
      };
    },
  };
}

/** A player needs no selecting before it is dragged, and comes before the traffic round it. */
export function withEyes(tool: Tool, moves: boolean): Tool {
  const eyeUnder = (pointer: Pointer) => pickEye(currentScene(), pointer);
  const carried = (pointer: Pointer) => {
    const eye = moves && !pointer.shift ? eyeUnder(pointer) : undefined;
    const isOneOfMany = eye && selection().length > 1 && includesRef(selection(), eye);
    return eye?.kind === 'players' && !isOneOfMany ? eye : undefined;
  };
  return {
    ...tool,
    hover(pointer) {
      const eye = pointer && eyeUnder(pointer);
      if (!eye) return tool.hover(pointer);
      const [name, drags] = [mentionOf(currentScene(), eye), carried(pointer)];
      const hint = hintOf(drags ? `Drag to move ${name}` : `Click to select ${name}`, 'Double-click to look from it');
      return { hint, hovered: eye, cursor: drags ? 'move' : 'pointer' };
    },
    click(pointer) {
      const eye = eyeUnder(pointer);
      if (eye) select([eye], selectModeOf(pointer));
      else tool.click?.(pointer);
    },
    doubleClick(pointer) {
      const eye = eyeUnder(pointer);
      if (eye) lookFrom(eye);
      else tool.doubleClick?.(pointer);
    },
    startDrag(pressed) {
      const player = carried(pressed);
      return player ? playerDrag(player.id, pressed) : tool.startDrag?.(pressed);
    },
  };
}
