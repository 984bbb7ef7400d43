// Draws roads, each from where the last one ended. The tool remembers its tip for each scene that it has made, so Undo
// and Redo work in the middle of a chain.
import { anchorAt, armsAt, isTied, type Anchor } from '../../../app/edits/roads/anchors';
import { layRoad, type Draft } from '../../../app/edits/roads/lay';
import { halfWidthOf, nodeAt } from '../../../app/edits/roads/lines';
import { SHORTEST_SPAN } from '../../../app/edits/roads/refusals';
import { groundDistance, headingOf, minus } from '../../../app/maths/vectors';
import { pixelsFrom } from '../../../app/picking/lens';
import { NODE_PIXELS } from '../../../app/picking/pick-road';
import { isTrack } from '../../../app/scene/trains';
import type { Point, Road, Scene } from '../../../app/scene/types';
import { currentScene, undo, useDocument } from '../../document/document';
import { select } from '../../document/selection';
import { commit } from '../commit';
import { landingOf } from '../surface';
import type { Feedback, Pointer, Tool } from '../tool';
import { CTRL, hintOf } from '../wording';
import { baredOnLevel } from './bare';
import { figuresOf, ghostOf, tieOf } from './ghost';
import { chosenType, useRoadOptions } from './options';
import { roadSurface } from './road-surface';
import { aimAt, headingsAt, onGround, type Aimed } from './snap';
import { draftOf, type Clicks } from './stroke';

const MORE_HINTS = hintOf(
  'Page Up and Page Down change the height',
  'M changes the mode',
  `${CTRL} snaps to the grid`,
  'Shift snaps to nothing',
);

/** What a click would do. */
type Step = { kind: 'start' | 'finish'; aimed: Aimed } | { kind: 'bend' | 'lay'; aimed: Aimed; draft: Draft };

export function roadTool(): Tool {
  /** By the scene's roads, so that other edits leave the chain alone. */
  let tips = new WeakMap<Road[], Clicks & { nodes: Scene['nodes'] }>();
  /** A chain that ends on a bridge should not leave the next one to start in the air. */
  let elevationBefore = 0;

  function clicksNow(): Clicks | undefined {
    const { roads, nodes } = currentScene();
    const tip = tips.get(roads);
    if (tip && useRoadOptions.getState().mode !== 'curved') tip.bend = undefined;
    return tip?.nodes === nodes ? tip : undefined;
  }

  function finish(): void {
    tips = new WeakMap();
    useRoadOptions.setState({ elevation: elevationBefore });
  }

  function carryOnFrom(from: Anchor): void {
    tips.set(currentScene().roads, { from, nodes: currentScene().nodes });
    useRoadOptions.setState({ elevation: from.elevation });
  }

  function advance(pointer: Pointer): void {
    const clicks = clicksNow();
    const step = stepAt(pointer, clicks);
    if (step?.kind === 'start') {
      select([]);
      elevationBefore = useRoadOptions.getState().elevation;
      finish();
      carryOnFrom(step.aimed);
    } else if (step?.kind === 'finish') finish();
    else if (step?.kind === 'bend') clicks!.bend = step.aimed.point;
    else if (step?.kind === 'lay' && !step.draft.refusal) {
      const laid = layRoad(currentScene(), step.draft);
      const [scene, { nodeIds }] = [baredOnLevel(currentScene(), laid, pointer), laid];
      clicks!.bend = undefined;
      if (commit('Draw Road', scene)) carryOnFrom(anchorAt(nodeAt(scene, nodeIds.at(-1)!)));
    }
  }

  const hover = (pointer: Pointer | undefined) => feedbackOf(clicksNow(), pointer && stepAt(pointer, clicksNow()));
  return {
    hover,
    click: advance,
    startDrag(pressed) {
      // A drag from open ground, or from a road, is its two clicks.
      if (clicksNow()) return undefined;
      advance(pressed);
      return {
        label: 'Draw Road',
        update: (pointer) => ({ feedback: hover(pointer) }),
        drop: (pointer) => void (stepAt(pointer, clicksNow())?.kind !== 'finish' && advance(pointer)),
      };
    },
    key(key) {
      const clicks = clicksNow();
      if (!clicks) return false;
      const earlier = useDocument.getState().past.at(-1)?.scene.roads;
      const canStepBack = earlier !== undefined && earlier !== currentScene().roads && tips.has(earlier);
      if (clicks.bend && key !== 'Enter') clicks.bend = undefined;
      else if (canStepBack && (key === 'Undo' || key === 'Backspace')) undo();
      else finish();
      return true;
    },
  };
}

function stepAt(pointer: Pointer, clicks: Clicks | undefined): Step | undefined {
  const scene = currentScene();
  const { mode, elevation } = useRoadOptions.getState();
  const type = chosenType(scene);
  const aiming = { elevation, halfWidth: halfWidthOf(scene, { type }) };
  if (!clicks) {
    const aimed = aimAt(scene, pointer, aiming);
    return aimed && { kind: 'start', aimed };
  }
  const { from, bend } = clicks;
  const footprint = { ...from.point, y: from.point.y - from.elevation };
  const isAtTip =
    pixelsFrom(pointer, from.point) <= NODE_PIXELS ||
    (elevation === from.elevation && pixelsFrom(pointer, footprint) <= NODE_PIXELS);
  if (isAtTip && !bend) return { kind: 'finish', aimed: from };
  const origin = bend
    ? { point: bend, headings: [headingOf(minus(bend, from.point))] }
    : { point: from.point, headings: headingsAt(scene, from) };
  const surface = roadSurface(pointer, aiming.halfWidth);
  if (mode === 'curved' && !bend) {
    const landing = landingOf(pointer);
    const aimed = landing && onGround(pointer, landing, { ...aiming, from: origin });
    if (!aimed || groundDistance(aimed.point, from.point) < SHORTEST_SPAN / 2) return undefined;
    // The straight to the bend is never built, so nothing refuses it.
    return {
      kind: 'bend',
      aimed,
      draft: { ...draftOf(scene, clicks, aimed, mode, type, surface), refusal: undefined },
    };
  }
  // A height that was chosen for this end passes over other roads; one that was only carried on comes down to them.
  const aimed = aimAt(scene, pointer, { ...aiming, from: origin, keepsHeight: elevation !== from.elevation });
  return aimed && { kind: 'lay', aimed, draft: draftOf(scene, clicks, aimed, mode, type, surface) };
}

function feedbackOf(clicks: Clicks | undefined, step: Step | undefined): Feedback {
  const scene = currentScene();
  const draft = step && 'draft' in step ? step.draft : undefined;
  const where = `Click where the ${isTrack(scene, { type: chosenType(scene) }) ? 'track' : 'road'}`;
  const next = useRoadOptions.getState().mode === 'curved' && !clicks?.bend ? `${where} bends` : `${where} ends`;
  const action = !clicks ? `${where} starts` : step?.kind === 'finish' ? 'Click here to finish' : next;
  const junctions = step?.kind === 'lay' && !draft?.refusal ? step.draft.spans.map(({ to }) => to).filter(isTied) : [];
  const legs = clicks?.bend && [clicks.from.point, clicks.bend, step?.aimed.point ?? clicks.bend];
  const cursor = step && [step.aimed.point, { ...step.aimed.point, y: step.aimed.point.y - step.aimed.elevation }];
  return {
    hint: hintOf(
      draft?.refusal ? `${draft.refusal}: it cannot be built here` : action,
      clicks && 'Esc finishes',
      MORE_HINTS,
    ),
    cursor: 'crosshair',
    ...(step && step.kind !== 'finish' && !draft?.refusal && tieOf(scene, step.aimed, !clicks)),
    readout:
      draft &&
      clicks &&
      figuresOf(
        draft,
        armsAt(scene, clicks.from).map(({ outward }) => outward),
      ),
    refusal: draft?.refusal,
    ghost: {
      road: draft && ghostOf(scene, draft),
      points: [clicks?.from ?? [], step?.aimed ?? [], junctions]
        .flat()
        .map(({ point }) => point)
        .concat(clicks?.bend ?? []),
      guides: [legs, step?.aimed.guide && extended(step.aimed.guide), cursor].filter((line) => line !== undefined),
    },
  };
}

const extended = ([from, to]: [Point, Point]): Point[] => [to, { x: 2 * to.x - from.x, y: to.y, z: 2 * to.z - from.z }];
