// The lane connector: open a junction, pick an incoming lane, then switch the lanes that it leads to.
import { movementName } from '../../../app/edits/arms';
import {
  hasHandSetLanes,
  isBanned,
  isHandSet,
  resetLane,
  resetLanes,
  sameLane,
  setBanned,
  targetsOf,
  toggleConnection,
  updateNode,
} from '../../../app/edits/junctions';
import type { RoadNode } from '../../../app/scene/types';
import { currentScene, edit } from '../../document/document';
import { select } from '../../document/selection';
import type { Drag, Feedback, Pointer, Tool } from '../tool';
import { hintOf, mentionOf } from '../wording';
import { badgeAt, isNearEnough, movementKey } from './badges';
import { junctionAt, markAt, openJunction, turnBadges, useChosenLane, type LaneMark, type LaneView } from './lane-view';

/** What a click at some place would do. */
interface Offer {
  feedback: Feedback;
  take: () => void;
}

const chooseLane = (view?: LaneView, mark?: LaneMark) =>
  useChosenLane.setState({ lane: view && mark && { nodeId: view.node.id, arm: mark.arm, lane: mark.lane } });

const editNode = (label: string, { node }: LaneView, recipe: (draft: RoadNode) => void) =>
  edit(label, (scene) => updateNode(scene, node.id, recipe));

const laneName = ({ arms }: LaneView, { arm, lane }: LaneMark) =>
  `lane ${lane + 1} of the ${arms.find(({ id }) => id === arm)!.name} arm`;

const connects = ({ junction, chosen }: LaneView, to: LaneMark) =>
  targetsOf(junction, chosen!).some((target) => sameLane(target, to));

export function laneTool(): Tool {
  chooseLane();
  return {
    hover: (pointer) => (pointer ? offerAt(pointer).feedback : { hint: idleHint(openJunction()) }),
    click: (pointer) => offerAt(pointer).take(),
    startDrag(pressed) {
      const view = openJunction();
      const mark = view && isNearEnough(pressed.lens, view.junction.position) ? markAt(view, pressed) : undefined;
      if (!view || !mark?.isIncoming) return undefined;
      chooseLane(view, mark);
      return connectionDrag({ ...view, chosen: mark });
    },
    key(key) {
      const view = openJunction();
      if (!view || key === 'Undo') return false;
      if (key !== 'Backspace') {
        if (view.chosen) chooseLane();
        return view.chosen !== undefined;
      }
      if (view.chosen) editNode('Reset Lane', view, (node) => resetLane(node, view.chosen!));
      else editNode('Reset Lanes', view, resetLanes);
      return true;
    },
  };
}

function idleHint(view: LaneView | undefined): string {
  if (!view) {
    const hasRoads = currentScene().roads.length > 1;
    return hintOf(
      hasRoads ? 'Click a junction to edit its lanes' : 'Draw two roads that meet, then click their junction',
      'Esc leaves the tool',
    );
  }
  if (view.chosen) {
    const reset = isHandSet(view.node, view.chosen) && 'Delete resets this lane';
    return hintOf('Click a ring to connect or disconnect that lane', reset, 'Esc lets go');
  }
  const reset = hasHandSetLanes(view.node) && 'Delete resets the junction';
  return hintOf(
    'Click a dot to pick an incoming lane',
    'Click a turn sign to ban or allow it',
    reset,
    'Esc leaves the tool',
  );
}

function offerAt(pointer: Pointer): Offer {
  const open = openJunction();
  const view = open && isNearEnough(pointer.lens, open.junction.position) ? open : undefined;
  const own = view && offerInside(view, pointer);
  if (own) return own;
  const junction = junctionAt(pointer);
  if (junction && junction.id !== view?.node.id) {
    const hovered = { kind: 'nodes', id: junction.id } as const;
    return {
      feedback: {
        hint: `Click to edit the lanes of ${mentionOf(currentScene(), hovered)}`,
        cursor: 'pointer',
        hovered,
      },
      take() {
        chooseLane();
        select([hovered]);
        if (!isNearEnough(pointer.lens, junction.position)) pointer.surroundings.frame([hovered]);
      },
    };
  }
  return { feedback: { hint: idleHint(view) }, take: () => (view?.chosen || junction ? chooseLane() : select([])) };
}

function offerInside(view: LaneView, pointer: Pointer): Offer | undefined {
  const offer = (hotHandle: string, action: string, take: () => void): Offer => ({
    feedback: { hint: `Click to ${action}`, cursor: 'pointer', hotHandle },
    take,
  });
  const mark = markAt(view, pointer);
  if (mark && mark === view.chosen) {
    return { feedback: { hint: idleHint(view), cursor: 'pointer', hotHandle: mark.key }, take: () => chooseLane() };
  }
  if (mark?.isIncoming) return offer(mark.key, `pick ${laneName(view, mark)}`, () => chooseLane(view, mark));
  if (mark) {
    const verb = connects(view, mark) ? 'Disconnect' : 'Connect';
    return offer(mark.key, `${verb.toLowerCase()} ${laneName(view, mark)}`, () =>
      editNode(`${verb} Lanes`, view, (node) => toggleConnection(node, view.junction, view.chosen!, mark)),
    );
  }
  const movement = badgeAt(turnBadges(view, pointer.lens), pointer.pixel)?.movement;
  if (!movement) return undefined;
  const banned = isBanned(view.node, movement);
  return offer(
    movementKey(movement),
    `${banned ? 'allow' : 'ban'} the turn from ${movementName(view.arms, movement)}`,
    () => editNode(banned ? 'Allow Turn' : 'Ban Turn', view, (node) => setBanned(node, movement, !banned)),
  );
}

function connectionDrag(view: LaneView): Drag {
  const start = currentScene();
  const targetAt = (pointer: Pointer) => [markAt(view, pointer)].find((mark) => mark && !mark.isIncoming);
  return {
    label: 'Change Lane Connection',
    update(pointer) {
      const mark = targetAt(pointer);
      const action = mark && `Release to ${connects(view, mark) ? 'disconnect' : 'connect'} ${laneName(view, mark)}`;
      return {
        feedback: {
          hint: hintOf(action ?? 'Drag onto a ring', 'Esc cancels'),
          cursor: 'crosshair',
          hotHandle: mark?.key,
        },
      };
    },
    drop(pointer) {
      const mark = targetAt(pointer);
      return (
        mark && {
          scene: updateNode(start, view.node.id, (node) => toggleConnection(node, view.junction, view.chosen!, mark)),
        }
      );
    },
  };
}
