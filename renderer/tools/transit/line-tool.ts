// Draws a line a stop at a time. The line is in the scene from its first click, and all its clicks are one undo step.
import { updateRecords } from '../../../app/edits/objects';
import {
  addLine,
  bestPlaceFor,
  insertCall,
  refusalOfStop,
  removeCall,
  withReturnIfAny,
} from '../../../app/edits/transit';
import { deleteTransit } from '../../../app/edits/transit-remove';
import { groundDistance } from '../../../app/maths/vectors';
import { layoutScene } from '../../../app/network/layout';
import { displayName, findById } from '../../../app/scene/lookup';
import { isTrain } from '../../../app/scene/trains';
import type { Line, Scene, Stop } from '../../../app/scene/types';
import { isTooShort, vehicleOf } from '../../../app/transit/runs';
import { drawLine } from '../../../app/transit/sites';
import { amend, currentScene, edit } from '../../document/document';
import { select } from '../../document/selection';
import { notify } from '../../notices/notices';
import { selection } from '../selected';
import type { Feedback, Pointer, Tool } from '../tool';
import { setTool } from '../tool-state';
import { hintOf } from '../wording';
import { nounOf, targetOf, withStop, type Target } from './target';

const LABEL = 'Draw Line';

export const selectedLine = (): Line | undefined =>
  selection().length === 1 && selection()[0].kind === 'lines'
    ? findById(currentScene().lines, selection()[0].id)
    : undefined;

const cueFor = (target: Target) => (target.stop ? `Call at ${displayName(target.stop)}` : `New ${nounOf(target)}`);

function wordsFor(line: Line) {
  return isTrain(vehicleOf(currentScene(), line))
    ? { stop: 'station', way: 'track', vehicles: 'trains' }
    : { stop: 'stop', way: 'road', vehicles: 'buses' };
}

const needsMore = (line: Line) => isTooShort(currentScene(), layoutScene(currentScene()).lanes, line);

function hintFor(line: Line | undefined): string {
  if (!line)
    return hintOf('Click beside a road to begin a bus line, or beside a track for a train line', 'Esc cancels');
  const { stop, way } = wordsFor(line);
  const next = `Click the next ${stop}, beside a ${way}`;
  return line.stops.length < 2
    ? hintOf(next, needsMore(line) ? 'This line needs two or more' : 'Enter ends with this one', 'Esc cancels')
    : hintOf(next, 'The first closes a loop', 'Backspace takes one back', 'Enter ends');
}

function askForSecondStop(line: Line): void {
  const { stop, way, vehicles } = wordsFor(line);
  const why = `No ${way} leads here from an open end, so ${vehicles} appear at the first and leave at the last. Put those out of sight.`;
  notify('info', `A line needs a second ${stop}`, why);
}

/** The line as it would be after a click. */
function preview(hint: string, target: Target, label: string, scene: Scene, lineId: string): Feedback {
  const line = drawLine(scene, { ...findById(scene.lines, lineId)!, id: '' });
  const isCutOff = line.gaps.flat().some((end) => groundDistance(end, target.position) < 1);
  const cue = { point: target.position, label: isCutOff ? `${label}, with no route` : label };
  return { hint, cursor: 'copy', cue, ghost: { line } };
}

export function lineTool(): Tool {
  let drawing: { lineId: string; scene: Scene; stopsBefore: Stop[] } | undefined;
  const drawn = () => drawing && findById(currentScene().lines, drawing.lineId);

  function change(scene: Scene, lineId: string): void {
    const stopsBefore = drawing?.stopsBefore ?? currentScene().stops;
    if (drawing?.scene === currentScene()) amend(scene);
    else edit(LABEL, () => scene);
    drawing = { lineId, scene, stopsBefore };
  }

  function clickOn(target: Target): { scene: Scene; lineId: string; ends: boolean; label: string } {
    const line = drawn();
    const { scene: start, id: lineId } = line
      ? { scene: currentScene(), id: line.id }
      : addLine(currentScene(), target.vehicle);
    const stops = line?.stops ?? [];
    if (target.stop && target.stop.id === stops.at(-1))
      return {
        scene: start,
        lineId,
        ends: stops.length > 1,
        label: stops.length > 1 ? 'Finish' : `First ${nounOf(target)}`,
      };
    if (target.stop && target.stop.id === stops.at(0)) {
      const scene = updateRecords(start, 'lines', [lineId], (loop) => (loop.runs = 'loop'));
      return { scene, lineId, ends: true, label: 'Close the loop' };
    }
    const { scene, id } = withStop(start, target);
    const longer = withReturnIfAny(insertCall(scene, lineId, id, stops.length), lineId);
    return { scene: longer, lineId, ends: false, label: cueFor(target) };
  }

  function takeBack({ id, stops }: Line): void {
    const scene = removeCall(currentScene(), id, stops.length - 1, drawing!.stopsBefore);
    if (stops.length > 1) return change(withReturnIfAny(scene, id), id);
    change(deleteTransit(scene, new Set([id]), new Set()), id);
    drawing = undefined;
  }

  return {
    hover(pointer) {
      const line = drawn();
      const hint = hintFor(line);
      const target = pointer && targetOf(currentScene(), pointer, line);
      const refusal = target && refusalOfStop(currentScene(), line, !target.stop);
      if (!target || refusal) return { hint, cursor: 'crosshair', refusal };
      const { scene, lineId, label } = clickOn(target);
      return preview(hint, target, label, scene, lineId);
    },
    click(pointer) {
      const target = targetOf(currentScene(), pointer, drawn());
      if (!target || refusalOfStop(currentScene(), drawn(), !target.stop)) return;
      const { scene, lineId, ends } = clickOn(target);
      if (!drawn()) drawing = undefined;
      if (scene !== currentScene()) change(scene, lineId);
      select([{ kind: 'lines', id: lineId }]);
      if (ends) setTool('move');
    },
    key(key) {
      const line = drawn();
      if (!line || (key === 'Undo' && drawing?.scene !== currentScene())) return false;
      if (key === 'Backspace' || key === 'Undo') takeBack(line);
      else if (key === 'Enter' && needsMore(line)) askForSecondStop(line);
      else {
        if (key !== 'Enter' && line.stops.length < 2) takeBack(line);
        setTool('move');
      }
      return true;
    },
  };
}

/** Adds stops to the selected line, each where it lengthens the line least. */
export function stopsTool(): Tool {
  const insertionAt = (pointer: Pointer) => {
    const line = selectedLine();
    const target = line && targetOf(currentScene(), pointer, line);
    if (!target || line.stops.includes(target.stop?.id ?? '')) return undefined;
    const { scene, id } = withStop(currentScene(), target);
    const refusal = refusalOfStop(currentScene(), line, !target.stop);
    return { line, target, refusal, scene: insertCall(scene, line.id, id, bestPlaceFor(scene, line, target.position)) };
  };
  return {
    hover(pointer) {
      const hint = hintOf(selectedLine() ? 'Click where the line should also stop' : 'Select a line', 'Enter ends');
      const insertion = pointer && insertionAt(pointer);
      if (!insertion || insertion.refusal) return { hint, cursor: 'crosshair', refusal: insertion?.refusal };
      return preview(hint, insertion.target, cueFor(insertion.target), insertion.scene, insertion.line.id);
    },
    click(pointer) {
      const insertion = insertionAt(pointer);
      if (insertion && !insertion.refusal) edit('Add Stop', () => insertion.scene);
    },
    key(key) {
      if (key === 'Enter') setTool('move');
      return key === 'Enter';
    },
  };
}
