// A click is one dab, and a drag lays dabs evenly along its way, so a stroke does not depend on how fast it is made.
import { DAB_SPACING, dab, FLAT_TERRAIN, type Brush, type BrushKind } from '../../../app/edits/terrain-brush';
import { withTerrain } from '../../../app/edits/terrain-follow';
import { between, groundDistance } from '../../../app/maths/vectors';
import { LIMITS } from '../../../app/scene/limits';
import type { Point, Terrain } from '../../../app/scene/types';
import { groundHeight, groundUnder } from '../../../app/terrain/height';
import { currentScene } from '../../document/document';
import { notify } from '../../notices/notices';
import { commit } from '../commit';
import { ringOnGround } from '../surface';
import type { Drag, Feedback, Pointer, Tool } from '../tool';
import { figure, hintOf } from '../wording';
import { cellSizeOf, useBrush } from './brush-state';

/** Near the horizon a twitch of the hand covers kilometres; such a leap is not painted. */
const LONGEST_LEAP = 60;

const BRUSHES: Record<BrushKind, { label: string; hint: string; shifted: BrushKind }> = {
  raise: { label: 'Raise Terrain', hint: 'Drag to raise the ground', shifted: 'lower' },
  lower: { label: 'Lower Terrain', hint: 'Drag to lower the ground', shifted: 'raise' },
  smooth: { label: 'Smooth Terrain', hint: 'Drag to smooth the ground', shifted: 'flatten' },
  flatten: { label: 'Flatten Terrain', hint: 'Drag to level the ground to where you press', shifted: 'smooth' },
};

function brushOf(pointer: Pointer | undefined): Brush {
  const { kind, cells, strength } = useBrush.getState();
  const radius = (cells * cellSizeOf(currentScene())) / 2;
  return { kind: pointer?.shift ? BRUSHES[kind].shifted : kind, radius, strength };
}

function feedbackOf({ kind, radius }: Brush, centre: Point | undefined, terrain: Terrain | undefined): Feedback {
  const hint = hintOf(
    BRUSHES[kind].hint,
    `Shift ${BRUSHES[useBrush.getState().kind].shifted}s`,
    '[ and ] size the brush',
  );
  if (!centre) return { hint };
  const rings = [radius, radius / 2].map((each) => ringOnGround({ terrain }, centre, each));
  return {
    hint,
    cursor: 'crosshair',
    readout: `${figure(groundHeight({ terrain }, centre.x, centre.z))} m`,
    ghost: { rings },
  };
}

function startStroke(pressed: Pointer): Drag | undefined {
  const start = currentScene();
  // The cursor stays on the ground as it was, or a rising hill would carry the brush toward the camera.
  const first = groundUnder(start, pressed.ray);
  if (!first) return undefined;
  const untouched = start.terrain ?? FLAT_TERRAIN;
  let [terrain, last, isFull] = [untouched, first, false];

  function dabAt(point: Point, brush: Brush): void {
    const next = dab(terrain, brush, { ...point, y: first!.y });
    if (!next && !isFull)
      notify('info', 'The terrain is as large as it can be', `The limit is ${LIMITS.terrainTiles} tiles.`);
    [terrain, last, isFull] = [next ?? terrain, point, isFull || !next];
  }
  dabAt(first, brushOf(pressed));

  return {
    label: BRUSHES[brushOf(pressed).kind].label,
    update(pointer) {
      const [brush, reached] = [brushOf(pointer), groundUnder(start, pointer.ray)];
      const spacing = DAB_SPACING * brush.radius;
      if (reached && groundDistance(last, reached) > LONGEST_LEAP * spacing) dabAt(reached, brush);
      while (reached && groundDistance(last, reached) >= spacing) {
        dabAt(between(last, reached, spacing / groundDistance(last, reached)), brush);
      }
      // Roads wait in their cuttings until the stroke ends, which spares each move a new layout.
      return {
        scene: terrain === untouched ? start : { ...start, terrain },
        feedback: feedbackOf(brush, reached, terrain),
      };
    },
    drop: () => (terrain === untouched ? undefined : { scene: withTerrain(start, terrain) }),
  };
}

export function terrainTool(): Tool {
  return {
    hover: (pointer) =>
      feedbackOf(brushOf(pointer), pointer && groundUnder(currentScene(), pointer.ray), currentScene().terrain),
    click(pointer) {
      const stroke = startStroke(pointer);
      const scene = stroke?.drop?.(pointer)?.scene;
      if (scene) commit(stroke.label, scene);
    },
    startDrag: startStroke,
  };
}
