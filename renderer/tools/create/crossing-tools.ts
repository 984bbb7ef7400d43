import { addCrossing, DEFAULT_CROSSING_SIZE, type Square } from '../../../app/edits/crossings';
import { addCompleteCrossing, completeCrossingPaths, type Site } from '../../../app/edits/crossings-complete';
import type { Added } from '../../../app/edits/paths';
import { wrapDegrees } from '../../../app/maths/angles';
import { headingOf, minus } from '../../../app/maths/vectors';
import { fitToJunction, fitToPath } from '../../../app/picking/fit-crossing';
import { atHeight, pixelsApart } from '../../../app/picking/lens';
import { squareHolds } from '../../../app/picking/pick-object';
import { pickPath } from '../../../app/picking/pick-path';
import { displayName } from '../../../app/scene/lookup';
import type { Point, Scene } from '../../../app/scene/types';
import { currentScene } from '../../document/document';
import { select } from '../../document/selection';
import { landingOf, snappedAngle, surfaceAt } from '../surface';
import type { Feedback, Pointer, Tool } from '../tool';
import { setTool } from '../tool-state';
import { CTRL, figure, hintOf } from '../wording';
import { clearRun } from './clear-run';
import { withJunctionLights } from './junction-lights';
import { place, PLACE_MORE } from './place';

/** A shorter drag is a click that slipped. */
const TURN_PIXELS = 16;
/** How far above a complete crossing's centre its approaches may climb. */
const CLIMB = 15;

/** The junction that a crossing at this point snaps to. */
export function junctionNear(scene: Scene, { lens }: Pointer, point: Point): Square | undefined {
  return fitToJunction(
    scene,
    point,
    Math.min(60, Math.max(DEFAULT_CROSSING_SIZE / 2, 24 * lens.metresPerPixel(point))),
  );
}

interface Proposal {
  square: Square;
  hint: string;
  cue?: string;
}

interface Placement {
  label: string;
  propose: (pointer: Pointer) => Proposal | undefined;
  ghost: (square: Square, pointer: Pointer) => Feedback['ghost'];
  add: (square: Square, pointer: Pointer) => Added;
}

function freeSquare(pointer: Pointer): Square | undefined {
  const position = landingOf(pointer);
  return position && { position, heading: 0, size: DEFAULT_CROSSING_SIZE };
}

/** A click places the square as proposed; a drag turns it first. */
function placementTool({ label, propose, ghost, add }: Placement): Tool {
  const occupant = ({ position }: Square) =>
    currentScene().crossings.find(
      (crossing) => squareHolds(crossing, position) && Math.abs(crossing.position.y - position.y) < 3,
    );
  const placeSquare = (square: Square, pointer: Pointer) => place(label, 'crossings', add(square, pointer), pointer);
  return {
    hover(pointer) {
      const proposal = pointer && propose(pointer);
      if (!proposal)
        return { hint: hintOf('Click in the scene to place the crossing', 'Esc cancels'), cursor: 'crosshair' };
      const { square, hint, cue } = proposal;
      const existing = occupant(square);
      if (existing) {
        const hovered = { kind: 'crossings', id: existing.id } as const;
        return { hint: `${displayName(existing)} is here already: click to select it`, hovered, cursor: 'pointer' };
      }
      return {
        hint: hintOf(hint, 'Drag to turn it', `${CTRL} snaps to the grid`, PLACE_MORE),
        cursor: 'crosshair',
        ghost: ghost(square, pointer),
        cue: cue === undefined ? undefined : { point: square.position, label: cue },
      };
    },
    click(pointer) {
      const square = propose(pointer)?.square;
      const existing = square && occupant(square);
      if (!existing) return square && placeSquare(square, pointer);
      select([{ kind: 'crossings', id: existing.id }]);
      setTool('move');
    },
    startDrag(pressed) {
      const square = propose(pressed)?.square;
      if (!square || occupant(square)) return undefined;
      const turnedTo = (pointer: Pointer): Square => {
        const towards =
          pixelsApart(pressed.pixel, pointer.pixel) >= TURN_PIXELS && atHeight(pointer.ray, square.position.y);
        return towards
          ? { ...square, heading: wrapDegrees(snappedAngle(pointer, headingOf(minus(towards, square.position))), 90) }
          : square;
      };
      return {
        label,
        update(pointer) {
          const hint = hintOf('Release to place it', `${CTRL} snaps the angle`, 'Esc cancels');
          return {
            feedback: {
              hint,
              ghost: ghost(turnedTo(pointer), pointer),
              readout: `${figure(turnedTo(pointer).heading, 0)}°`,
            },
          };
        },
        drop: (pointer) => void placeSquare(turnedTo(pointer), pointer),
      };
    },
  };
}

export function crossingTool(): Tool {
  const onPaths = placementTool({
    label: 'Add Crossing',
    propose(pointer) {
      const scene = currentScene();
      const free = freeSquare(pointer);
      const hit = pointer.ctrl ? undefined : pickPath(scene, pointer, () => true, 14);
      const point = hit?.point ?? free?.position;
      const junction = point && !pointer.ctrl && junctionNear(scene, pointer, point);
      if (junction)
        return { square: junction, hint: 'Click to put lights where these paths cross', cue: 'Fit to paths' };
      if (hit) return { square: fitToPath(hit), hint: `Click to put lights on ${displayName(hit.path)}` };
      return free && { square: free, hint: 'Click to place a crossing; it snaps to where paths cross' };
    },
    ghost: (square) => ({ square }),
    add: (square) => addCrossing(currentScene(), square),
  });
  return withJunctionLights(onPaths);
}

export function completeCrossingTool(): Tool {
  const siteOf = (square: Square, pointer: Pointer): Site => ({
    ...square,
    land: (point) => surfaceAt(pointer, point, CLIMB),
    room: (direction, most) => clearRun(pointer, square.position, direction, most),
  });
  return placementTool({
    label: 'Add Complete Crossing',
    propose(pointer) {
      const square = freeSquare(pointer);
      return square && { square, hint: 'Click to place a crossing with its streets, turns and traffic' };
    },
    ghost(square, pointer) {
      const lanes = completeCrossingPaths(currentScene(), siteOf(square, pointer)).lanes.map(
        ({ waypoints }) => waypoints,
      );
      return { square, lanes, spawners: lanes.map(([start]) => start) };
    },
    add: (square, pointer) =>
      addCompleteCrossing(currentScene(), siteOf(square, pointer), (point) => surfaceAt(pointer, point)),
  });
}
