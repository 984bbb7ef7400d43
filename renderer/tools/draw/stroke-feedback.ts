import { opposite, tipOf } from '../../../app/edits/paths';
import { plus } from '../../../app/maths/vectors';
import { handleOffset } from '../../../app/edits/waypoints-handles';
import { traceLeg } from '../../../app/edits/waypoints-legs';
import { legControls } from '../../../app/network/legs';
import { displayName } from '../../../app/scene/lookup';
import type { Point } from '../../../app/scene/types';
import { currentScene } from '../../document/document';
import type { Feedback } from '../tool';
import { CTRL, hintOf, lengthAndGrade, mentionOf } from '../wording';
import type { Target, Tip } from './stroke';

const NO_CONNECTION = 'Hold Shift to leave it unconnected';

function handleLines(smooth: Pick<Tip, 'point' | 'handle' | 'backRatio'>): [Point, Point][] {
  return ([1, -1] as const).flatMap((side) => {
    const offset = handleOffset(smooth, side);
    return offset ? [[smooth.point, plus(smooth.point, offset)]] : [];
  });
}

/** The leg that a click would add, in the direction of travel. */
function nextLeg(tip: Tip, target: Target): Point[] {
  const closing = target.kind === 'close' && tip.path ? tipOf(tip.path, opposite(tip.end)) : undefined;
  const here = { ...tip.point, handle: tip.handle, backRatio: tip.backRatio };
  const next = closing ?? { ...target.point, handle: target.kind === 'point' ? target.handle : undefined };
  return traceLeg(tip.end === 'last' ? legControls(here, next) : legControls(next, here));
}

function wordsFor(
  tip: Tip | undefined,
  target: Target | undefined,
  isFootpath: boolean,
): { hint: string; cue?: string } {
  switch (target?.kind) {
    case 'finish':
      return {
        hint: tip?.path
          ? 'Click here, or press Enter, to finish the path'
          : hintOf('Move away and click to add the next point', 'Esc cancels'),
      };
    case 'close':
      return { hint: hintOf('Click to close the loop', NO_CONNECTION), cue: 'Close loop' };
    case 'extend':
      return {
        hint: hintOf(`Click to extend ${displayName(target.path)}`, 'Hold Shift to start a new path'),
        cue: `Extend ${displayName(target.path)}`,
      };
    case 'host': {
      const name = mentionOf(currentScene(), target.host.owner);
      const [verb, cue] = tip?.end === 'last' ? ['join', 'Join'] : ['fork from', 'Fork from'];
      return { hint: hintOf(`Click to ${verb} ${name}`, NO_CONNECTION), cue: `${cue} ${name}` };
    }
    default:
      return {
        hint: tip
          ? hintOf(
              'Click to add a point',
              'Drag for a smooth one',
              'Enter finishes',
              'Backspace takes one back',
              `${CTRL} snaps`,
            )
          : hintOf(
              isFootpath ? 'Click to start a footpath' : 'Click to start a path',
              isFootpath ? 'It joins a sidewalk that it ends near' : 'Start on a path or a road to fork from it',
              `${CTRL} snaps`,
              'Esc cancels',
            ),
      };
  }
}

export function strokeFeedback(tip: Tip | undefined, target: Target | undefined, isFootpath: boolean): Feedback {
  const { hint, cue } = wordsFor(tip, target, isFootpath);
  const leg = tip && target && target.kind !== 'finish' ? nextLeg(tip, target) : undefined;
  const smooth = target?.kind === 'point' && target.handle ? target : tip;
  const extended = target?.kind === 'extend' ? ({ kind: 'paths', id: target.path.id } as const) : undefined;
  return {
    hint,
    cursor: 'crosshair',
    hovered: target?.kind === 'host' ? target.host.owner : extended,
    cue: target && cue !== undefined ? { point: target.point, label: cue } : undefined,
    readout: leg && lengthAndGrade(leg),
    ghost: {
      lanes: leg && [leg],
      points: [tip?.point ?? [], target?.point ?? []].flat(),
      handles: smooth && handleLines(smooth),
    },
  };
}
