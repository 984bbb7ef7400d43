import { opposite, tipOf } from '../../../app/edits/paths';
import { minus, plus } from '../../../app/edits/transform-vectors';
import { traceLeg } from '../../../app/edits/waypoints-legs';
import { legControls } from '../../../app/network/legs';
import { displayName } from '../../../app/scene/lookup';
import type { Point } from '../../../app/scene/types';
import type { Feedback } from '../tool';
import { CTRL, hintOf, lengthAndGrade } from '../wording';
import type { Target, Tip } from './stroke';

const NO_CONNECTION = 'Hold Shift to leave it unconnected';

export const handlesOf = (point: Point, handle: Point): [Point, Point] => [minus(point, handle), plus(point, handle)];

/** The leg that a click would add, in the direction of travel. */
function nextLeg(tip: Tip, target: Target): Point[] {
  const closing = target.kind === 'close' && tip.path ? tipOf(tip.path, opposite(tip.end)) : undefined;
  const next = { point: target.point, handle: target.kind === 'point' ? target.handle : closing?.handle };
  const [from, to] = tip.end === 'last' ? [tip, next] : [next, tip];
  return traceLeg(legControls(from.point, from.handle, to.handle, to.point));
}

function wordsFor(tip: Tip | undefined, target: Target | undefined): { hint: string; cue?: string } {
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
      const name = displayName(target.host.path);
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
          : hintOf('Click to start a path', 'Start on another path to fork from it', `${CTRL} snaps`, 'Esc cancels'),
      };
  }
}

export function strokeFeedback(tip: Tip | undefined, target: Target | undefined): Feedback {
  const { hint, cue } = wordsFor(tip, target);
  const leg = tip && target && target.kind !== 'finish' ? nextLeg(tip, target) : undefined;
  const smooth = target?.kind === 'point' && target.handle ? target : tip;
  const path = target?.kind === 'host' ? target.host.path : target?.kind === 'extend' ? target.path : undefined;
  return {
    hint,
    cursor: 'crosshair',
    hovered: path && { kind: 'paths', id: path.id },
    cue: target && cue !== undefined ? { point: target.point, label: cue } : undefined,
    readout: leg && lengthAndGrade(leg),
    ghost: {
      lanes: leg && [leg],
      points: [tip?.point ?? [], target?.point ?? []].flat(),
      handles: smooth?.handle && handlesOf(smooth.point, smooth.handle),
    },
  };
}
