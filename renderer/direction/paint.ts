// Highlights on volumes and closures, and the lines from a cue to what it works.
import { positionsOf } from '../../app/edits/transform';
import { between, boundsOf, groundDistance } from '../../app/maths/vectors';
import { closedStretches } from '../../app/network/closed-stretches';
import { cornersBetween, pointAt } from '../../app/network/curve';
import { layoutScene } from '../../app/network/layout';
import { LANE_WIDTH } from '../../app/picking/path-index';
import { spawnerPosition } from '../../app/picking/pick-object';
import { targetOf } from '../../app/scene/cues';
import { displayName, findById } from '../../app/scene/lookup';
import type { Closure, Cue, ObjectRef, Point, Scene } from '../../app/scene/types';
import { volumeEdges } from '../../app/scene/volume-corners';
import { COLOURS } from '../theme/colours';
import { edgesOf } from '../tools/paint/outlines';
import type { Pen, Style } from '../tools/paint/pen';
import { actionWords } from './words';

const ARC_STEPS = 24;
/** Metres above its targets at which a cue that has no volume is shown. */
const HUB_HEIGHT = 18;
const LABEL_PITCH = 25;

const raised = (point: Point, by: number): Point => ({ ...point, y: point.y + by });

export function placeOf(scene: Scene, ref: ObjectRef): Point | undefined {
  const spawner = ref.kind === 'spawners' && findById(scene.spawners, ref.id);
  if (spawner) return spawnerPosition(scene, spawner);
  const closure = ref.kind === 'closures' && findById(scene.closures, ref.id);
  if (!closure) return positionsOf(scene, ref).at(0);
  const { lanes } = layoutScene(scene);
  const first = closedStretches(lanes, closure).at(0);
  return first ? pointAt(lanes[first.lane].curve, (first.from + first.to) / 2) : closure.position;
}

export function closureOutlines(scene: Scene, closure: Closure): Point[][] {
  const { lanes } = layoutScene(scene);
  return closedStretches(lanes, closure).map(({ lane, from, to }) => {
    const [left, right] = edgesOf(cornersBetween(lanes[lane].curve, from, to), LANE_WIDTH / 2);
    return [...left, ...right.toReversed(), left[0]];
  });
}

export function paintDirection(pen: Pen, scene: Scene, refs: readonly ObjectRef[], style: Style): void {
  // The Inspector names a lone cue, and its label would cover the very place where it is set off.
  const areNamed = refs.filter(({ kind }) => kind === 'cues').length > 1;
  for (const { kind, id } of refs) {
    const volume = kind === 'volumes' && findById(scene.volumes, id);
    if (volume && !volume.hidden) pen.lines(volumeEdges(volume), style);
    const closure = kind === 'closures' && findById(scene.closures, id);
    if (closure && !closure.hidden) pen.lines(closureOutlines(scene, closure), style);
    const cue = kind === 'cues' && findById(scene.cues, id);
    if (cue && !cue.hidden) paintCue(pen, scene, cue, areNamed);
  }
}

function paintCue(pen: Pen, scene: Scene, cue: Cue, isNamed: boolean): void {
  const targets = [...new Set(cue.actions.map(({ target }) => target))].flatMap((id) => {
    const actions = cue.actions.filter(({ target }) => target === id);
    const ref = targetOf(scene, actions[0]);
    const place = ref && placeOf(scene, ref);
    return place ? [{ place, actions }] : [];
  });
  const volume = cue.when.on === 'enter' ? findById(scene.volumes, cue.when.volume) : undefined;
  if (!volume && targets.length === 0) return;
  if (volume) pen.lines(volumeEdges(volume), { stroke: COLOURS.cue });
  const { min, max } = boundsOf(targets.map(({ place }) => place));
  const hub = volume ? raised(volume.position, volume.size.y) : raised(between(min, max, 0.5), HUB_HEIGHT);
  for (const { place } of targets) paintArc(pen, hub, place);
  const pixel = pen.pixelOf(hub);
  for (const { place, actions } of targets) {
    const end = pen.pixelOf(place);
    if (!end) continue;
    actions.forEach((action, row) => {
      const words = actionWords(scene, action);
      // On the side away from the cue, which keeps the two apart.
      const x = end.x + (pixel && end.x < pixel.x ? -pen.labelWidth(words) : 0);
      pen.label({ x, y: end.y + 20 + row * LABEL_PITCH }, words);
    });
  }
  if (!pixel) return;
  pen.dot(pixel, 5, { fill: COLOURS.cue, stroke: COLOURS.cue });
  if (isNamed) pen.label({ x: pixel.x + 10, y: pixel.y + 16 }, displayName(cue), COLOURS.cue, COLOURS.chrome);
}

function paintArc(pen: Pen, from: Point, to: Point): void {
  const rise = Math.min(30, 0.2 * groundDistance(from, to));
  const arc = Array.from({ length: ARC_STEPS + 1 }, (_, step) => {
    const share = step / ARC_STEPS;
    return raised(between(from, to, share), 4 * rise * share * (1 - share));
  });
  pen.lines([arc], { stroke: COLOURS.cue, width: 2 });
  const [behind, tip] = arc.slice(-2).map((point) => pen.pixelOf(point));
  if (behind && tip) pen.arrowhead(behind, tip, 12, COLOURS.cue);
}
