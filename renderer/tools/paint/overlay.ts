// Everything that the tools show is painted flat over the viewport. So it is crisp, keeps its size, never fights with
// the street for depth, and costs nothing while only the traffic moves.
import isEqual from 'fast-deep-equal';
import type { Lens } from '../../../app/picking/lens';
import { paintHeroes, paintWaypointMarks } from '../../cast/paint-cast';
import { currentScene, useDocument } from '../../document/document';
import { useSelection } from '../../document/selection';
import { paintEyes } from '../../eye/paint-eyes';
import { useWave } from '../../green-wave/wave-state';
import { usePreferences } from '../../preferences/preferences';
import { useSignalEditor } from '../../signals/signal-state';
import { COLOURS } from '../../theme/colours';
import { useCameraMode } from '../../viewport/camera/rig';
import { useFeedback } from '../controller';
import { paintCorridor } from '../corridor/paint-corridor';
import { paintMovements } from '../junction/movements';
import { paintLanes } from '../junction/paint-lanes';
import { gizmoFor } from '../select/gizmo';
import { handlesOf } from '../select/handles';
import { selectedPaths, selection } from '../selected';
import { useTool } from '../tool-state';
import { paintLine, paintOtherLines, paintTransit } from '../transit/paint-lines';
import { paintGizmo, paintHandle } from './handles';
import { paintGhost, paintHighlights } from './objects';
import { Pen, WHITE } from './pen';

let canvas: HTMLCanvasElement | undefined;
let view: { lens: Lens; width: number; height: number } | undefined;
let scheduled: number | undefined;

export function showThrough(lens: Lens, width: number, height: number): void {
  view = { lens, width, height };
}

/** Keeps a canvas painted, until the function that it returns is called. */
export function paintOn(target: HTMLCanvasElement): () => void {
  canvas = target;
  const schedule = () => (scheduled ??= requestAnimationFrame(repaint));
  const subscriptions = [
    useDocument.subscribe(schedule),
    useSelection.subscribe(schedule),
    useTool.subscribe(schedule),
    usePreferences.subscribe(schedule),
    useWave.subscribe(schedule),
    useSignalEditor.subscribe(schedule),
    useFeedback.subscribe(
      ({ feedback }, before) =>
        (feedback.readout || feedback.refusal || !isEqual(feedback, before.feedback)) && schedule(),
    ),
  ];
  return () => {
    for (const unsubscribe of subscriptions) unsubscribe();
    if (canvas === target) canvas = undefined;
  };
}

export function repaint(): void {
  if (scheduled !== undefined) cancelAnimationFrame(scheduled);
  scheduled = undefined;
  const context = canvas?.getContext('2d');
  if (!canvas || !context || !view) return;
  const [width, height] = [view.width, view.height].map((pixels) => Math.round(pixels * devicePixelRatio));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  context.reset();
  context.scale(devicePixelRatio, devicePixelRatio);
  if (!useCameraMode.getState().seat) paint(new Pen(context, view.lens, view));
}

function paint(pen: Pen): void {
  const [scene, selected] = [currentScene(), selection()];
  const { active } = useTool.getState();
  const { feedback, pointer } = useFeedback.getState();
  const { hovered, ghost, box, cue, readout, refusal, sweep } = feedback;

  paintCorridor(pen);
  const mode = active === 'move' || active === 'rotate' || active === 'scale' ? active : undefined;
  const isMarked =
    active === 'lanes'
      ? paintLanes(pen, feedback.hotHandle)
      : (mode ?? active === 'view') && paintMovements(pen, feedback.hotHandle);
  // A junction's own marks stand in for its highlight, which would read as one more arrow.
  const hidesHighlight = isMarked && selected[0].kind === 'nodes';
  if (hovered && !(hidesHighlight && hovered.id === selected[0].id)) paintHighlights(pen, scene, [hovered], WHITE, 1.5);
  if (active === 'line' || active === 'stops') paintOtherLines(pen, selected);
  if (hovered) paintTransit(pen, [hovered], { stroke: WHITE });
  if (!ghost?.line) paintTransit(pen, selected, { stroke: COLOURS.accent, width: 2 });
  const paths = selectedPaths(scene, selected).map(({ id }) => ({ kind: 'paths' as const, id }));
  if (!hidesHighlight)
    paintHighlights(pen, scene, [...paths, ...selected.filter(({ kind }) => kind !== 'paths')], COLOURS.accent, 2);

  if (hovered) paintHeroes(pen, scene, [hovered], false);
  paintHeroes(pen, scene, selected, true);
  paintWaypointMarks(pen, scene);

  const gizmo = mode && !box && gizmoFor(scene, selected, mode, pen.lens, sweep?.pivot);
  if (gizmo && mode === 'move') paintGizmo(pen, gizmo, feedback);
  if (mode || active === 'path' || active === 'footpath') {
    for (const handle of handlesOf(scene, selected, pen.lens, mode === 'move'))
      paintHandle(pen, handle, handle.key === feedback.hotHandle);
  }
  // Whichever takes the click is on top.
  if (gizmo && mode !== 'move') paintGizmo(pen, gizmo, feedback);
  paintEyes(pen, scene, selected, hovered);
  if (ghost?.line) paintLine(pen, ghost.line);
  if (ghost) paintGhost(pen, ghost);

  if (box) {
    const { from, to } = box;
    const corners = [from, { x: to.x, y: from.y }, to, { x: from.x, y: to.y }, from];
    pen.strokes([corners], { stroke: COLOURS.accent, width: 1, fill: COLOURS.accent, opacity: 0.14 });
  }
  const snapped = cue && pen.pixelOf(cue.point);
  if (snapped) {
    pen.dot(snapped, 10, { stroke: COLOURS.accent, width: 2.5 });
    pen.label({ x: snapped.x + 16, y: snapped.y - 22 }, cue.label, COLOURS.accent, COLOURS.chrome);
  }
  if (readout && pointer) pen.label({ x: pointer.pixel.x + 16, y: pointer.pixel.y + 26 }, readout);
  if (refusal && pointer)
    pen.label(
      { x: pointer.pixel.x + 16, y: pointer.pixel.y + (readout ? 52 : 26) },
      refusal,
      COLOURS.danger,
      COLOURS.chrome,
    );
}
