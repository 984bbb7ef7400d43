// Turns presses, moves and releases into the active tool's clicks and drags, and keeps each drag to one undo step.
import isEqual from 'fast-deep-equal';
import { create } from 'zustand';
import { layMovedRoads } from '../../app/edits/roads/relay';
import { pixelsApart } from '../../app/picking/lens';
import type { ObjectRef, Scene } from '../../app/scene/types';
import { heroRouteTool, heroTool } from '../cast/hero-tools';
import { closureTool, volumeTool } from '../direction/drag-tools';
import { targetTool } from '../direction/target-tool';
import {
  beginGesture,
  cancelGesture,
  currentScene,
  endGesture,
  updateGesture,
  useDocument,
} from '../document/document';
import { select, useSelection } from '../document/selection';
import { playerTool, withEyes } from '../eye/player-tools';
import { useStamp } from '../prefabs/stamp-state';
import { stampTool } from '../prefabs/stamp-tool';
import { isAllowed } from './commit';
import { corridorTool } from './corridor/corridor-tool';
import { completeCrossingTool, crossingTool } from './create/crossing-tools';
import { destinationsTool } from './create/destinations-tool';
import { spawnerTool } from './create/spawner-tool';
import { pathTool } from './draw/path-tool';
import { laneTool } from './junction/lane-tool';
import { withMovements } from './junction/movements';
import { tellOfLosses } from './losses';
import { usePlaceOptions } from './place/options';
import { placeTool } from './place/place-tool';
import { blockSignalTool } from './rail/block-signal-tool';
import { useRoadOptions } from './road/options';
import { roadSurface } from './road/road-surface';
import { roadTool } from './road/road-tool';
import { roundaboutTool } from './road/roundabout-tool';
import { selectTool } from './select/select-tool';
import { keepPathsSelected } from './selected';
import { useBrush } from './terrain/brush-state';
import { terrainTool } from './terrain/terrain-tool';
import type { Drag, DragResult, Feedback, Pointer, Tool, ToolKey } from './tool';
import { isCreateTool, setTool, useTool, type ToolId } from './tool-state';
import { lineTool, stopsTool } from './transit/line-tool';
import { hintOf } from './wording';

const DRAG_PIXELS = 4;

export const TOOLS: Record<ToolId, () => Tool> = {
  view: () => ({ hover: () => ({ hint: hintOf('Drag to pan', 'Alt+drag orbits', 'Scroll to zoom'), cursor: 'grab' }) }),
  move: () => withEyes(withMovements(selectTool('move')), true),
  rotate: () => withEyes(withMovements(selectTool('rotate')), false),
  scale: () => withEyes(withMovements(selectTool('scale')), false),
  road: roadTool,
  roundabout: roundaboutTool,
  path: () => pathTool(false),
  footpath: () => pathTool(true),
  spawner: spawnerTool,
  destinations: destinationsTool,
  crossing: crossingTool,
  'complete-crossing': completeCrossingTool,
  terrain: terrainTool,
  place: placeTool,
  stamp: stampTool,
  'block-signal': blockSignalTool,
  lanes: laneTool,
  corridor: corridorTool,
  'cue-target': targetTool,
  volume: volumeTool,
  closure: closureTool,
  player: playerTool,
  line: lineTool,
  stops: stopsTool,
  hero: heroTool,
  'hero-route': heroRouteTool,
};

export const useFeedback = create<{ feedback: Feedback; pointer: Pointer | undefined }>(() => ({
  feedback: { hint: '' },
  pointer: undefined,
}));

export class ToolController {
  private tool = TOOLS[useTool.getState().active]();
  private pointer: Pointer | undefined;
  private pressed: Pointer | undefined;
  private open: { drag: Drag; start: Scene; gesture: object | undefined; selection: ObjectRef[] } | undefined;
  /** Set while handling an event, whose own changes need no second look. */
  private busy = false;

  private readonly subscriptions = [
    useTool.subscribe(({ active }, before) => active !== before.active && this.restart()),
    useDocument.subscribe(({ generation }, before) =>
      generation === before.generation ? this.refresh() : this.restart(),
    ),
    useSelection.subscribe(() => this.refresh()),
    useRoadOptions.subscribe(() => this.refresh()),
    useBrush.subscribe(() => this.refresh()),
    usePlaceOptions.subscribe(() => this.refresh()),
    useStamp.subscribe(() => this.refresh()),
    keepPathsSelected(),
    tellOfLosses(),
  ];

  constructor() {
    this.refresh();
  }

  dispose(): void {
    this.cancel();
    for (const unsubscribe of this.subscriptions) unsubscribe();
  }

  press(pointer: Pointer): void {
    this.handle(pointer, () => {
      this.cancel();
      this.pressed = pointer;
    });
  }

  /** Also for a change of modifiers or of the camera. There is no pointer once it has left the viewport. */
  move(pointer: Pointer | undefined): void {
    this.handle(pointer, () => {
      if (!pointer || !this.pressed || this.open || pixelsApart(this.pressed.pixel, pointer.pixel) < DRAG_PIXELS)
        return;
      const drag = this.tool.startDrag?.(this.pressed);
      if (!drag) return;
      beginGesture(drag.label, drag.reshapes);
      this.open = {
        drag,
        start: currentScene(),
        gesture: useDocument.getState().gesture,
        selection: useSelection.getState().objects,
      };
    });
  }

  release(pointer: Pointer): void {
    this.handle(pointer, () => {
      const { open, pressed } = this;
      this.open = this.pressed = undefined;
      if (!open) return pressed && this.tool.click?.(pointer);
      apply(open.drag.update(pointer));
      apply(open.drag.drop?.(pointer) ?? {});
      if (open.drag.reshapes)
        apply({ scene: layMovedRoads(open.start, currentScene(), (halfWidth) => roadSurface(pointer, halfWidth)) });
      endGesture();
    });
  }

  doubleClick(pointer: Pointer): void {
    this.handle(pointer, () => this.tool.doubleClick?.(pointer));
  }

  /** Returns whether the key was used. */
  key(key: ToolKey): boolean {
    let used = true;
    this.handle(this.pointer, () => {
      if (this.open) return key !== 'Enter' && this.cancel();
      if (this.tool.key?.(key)) return;
      used = key === 'Escape' && isCreateTool(useTool.getState().active);
      if (used) setTool('move');
    });
    return used;
  }

  /** Puts everything back as it was before the button went down. */
  cancel(): void {
    const { open } = this;
    this.open = this.pressed = undefined;
    if (!open || useDocument.getState().gesture !== open.gesture) return;
    cancelGesture();
    select(open.selection);
  }

  private restart(): void {
    this.cancel();
    this.tool = TOOLS[useTool.getState().active]();
    this.refresh();
  }

  private refresh(): void {
    if (!this.busy) this.handle(this.pointer, () => undefined);
  }

  private handle(pointer: Pointer | undefined, action: () => unknown): void {
    this.pointer = pointer;
    this.busy = true;
    try {
      // Another command has closed the drag's gesture, so the scene that it began from is out of date.
      if (this.open && useDocument.getState().gesture !== this.open.gesture) this.cancel();
      action();
      const result = pointer && this.open?.drag.update(pointer);
      if (result) apply(result);
      const feedback = result?.feedback ?? this.tool.hover(pointer);
      useFeedback.setState({ feedback, pointer });
      if (feedback.hint !== useTool.getState().hint) useTool.setState({ hint: feedback.hint });
    } finally {
      this.busy = false;
    }
  }
}

function apply({ scene, selection }: Omit<DragResult, 'feedback'>): void {
  if (scene && !isAllowed(scene)) return;
  if (scene && !isEqual(scene, useDocument.getState().scene)) updateGesture(() => scene);
  if (selection && !isEqual(selection, useSelection.getState().objects)) select(selection);
}
