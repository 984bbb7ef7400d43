// What every tool is: a small state machine over plain pointer events, which knows nothing of the DOM or of three.
import type { Square } from '../../app/edits/crossings';
import type { Aim, Ray } from '../../app/picking/lens';
import type { ScreenBox } from '../../app/picking/pick-box';
import type { Sketch } from '../../app/prefabs/sketch';
import type { Building, ObjectRef, Point, Scene } from '../../app/scene/types';
import type { DrawnLine } from '../../app/transit/sites';
import type { Bodies } from '../../sim/protocol/frame';

/** What the viewport shows that the scene alone does not tell. */
export interface Surroundings {
  backdropAt: (ray: Ray) => { point: Point; backdropId: string } | undefined;
  bodies: () => Bodies | undefined;
  frame: (refs: ObjectRef[]) => void;
  snapSteps: () => { snapMove: number; snapRotate: number; snapScale: number };
}

export interface Pointer extends Aim {
  shift: boolean;
  /** Cmd on macOS. */
  ctrl: boolean;
  surroundings: Surroundings;
}

export interface GhostRoad {
  line: Point[];
  /** Of each point of the line. */
  elevations: number[];
  /** Of the asphalt, and with the sidewalk. */
  halfWidth: number;
  reach: number;
  /** 1 if traffic goes only along the line, and −1 if only against it. */
  oneWay: 1 | 0 | -1;
  refused: boolean;
}

/** What a tool shows of what is about to happen. */
export interface Feedback {
  hint: string;
  cursor?: 'pointer' | 'crosshair' | 'move' | 'copy' | 'grab';
  hovered?: ObjectRef;
  /** The key of the handle or gizmo part under the cursor or being dragged. */
  hotHandle?: string;
  /** Figures beside the cursor. */
  readout?: string;
  /** Why a click would do nothing. */
  refusal?: string;
  /** A place that the cursor has snapped to, and what happens there. */
  cue?: { point: Point; label: string };
  box?: ScreenBox;
  /** The angle turned so far, in degrees from a heading. */
  sweep?: { pivot: Point; from: number; by: number };
  ghost?: {
    /** Centre lines, in the direction of travel. */
    lanes?: Point[][];
    road?: GhostRoad;
    /** Dashed lines that are not built. */
    guides?: Point[][];
    points?: Point[];
    /** A smooth point's handles, each from the point to its end. */
    handles?: [Point, Point][];
    square?: Square;
    line?: DrawnLine;
    building?: Building;
    stamp?: { sketch: Sketch; refused: boolean };
    spawners?: Point[];
    /** A brush's rim, then fainter rings inside it. */
    rings?: Point[][];
  };
}

export interface DragResult {
  scene?: Scene;
  selection?: ObjectRef[];
  feedback: Feedback;
}

export interface Drag {
  /** The name of its undo step. */
  label: string;
  /** Works from how things stood when the drag began, never from the last call. */
  update: (pointer: Pointer) => DragResult;
  /** Whether it moves what is there already, so that roads must be laid over the surface again on release. */
  reshapes?: boolean;
  /** For what happens only on release. */
  drop?: (pointer: Pointer) => Omit<DragResult, 'feedback'> | undefined;
}

export type ToolKey = 'Escape' | 'Enter' | 'Backspace' | 'Undo';

export interface Tool {
  /** There is no pointer while it is outside the viewport. */
  hover: (pointer: Pointer | undefined) => Feedback;
  click?: (pointer: Pointer) => void;
  /** Follows its two clicks. */
  doubleClick?: (pointer: Pointer) => void;
  /** Gets the pointer as it was pressed. Without a drag, the release counts as a click. */
  startDrag?: (pointer: Pointer) => Drag | undefined;
  /** Returns whether the tool used the key. */
  key?: (key: ToolKey) => boolean;
}
