// Volumes and closures: a click places one of the usual size, and a drag sizes it.
import { addRecord, isFull } from '../../app/edits/add-record';
import type { RecordOf } from '../../app/edits/objects';
import { clampedTo, storable, tidy } from '../../app/edits/storable';
import { between, headingOf, minus, modulo, turned } from '../../app/maths/vectors';
import { CLOSURE_REACH, closedStretches } from '../../app/network/closed-stretches';
import { cornersBetween, directionAt, nearestOnCurve, pointAt } from '../../app/network/curve';
import { kerbSpotNear } from '../../app/network/kerb-spots';
import { layoutScene } from '../../app/network/layout';
import { atHeight, lowest } from '../../app/picking/lens';
import { pickRoad } from '../../app/picking/pick-road';
import { LIMITS } from '../../app/scene/limits';
import { closure, volume } from '../../app/scene/schema-cues';
import type { Point } from '../../app/scene/types';
import { volumeEdges } from '../../app/scene/volume-corners';
import { currentScene } from '../document/document';
import { footingUnder } from '../eye/footing';
import { KINDS } from '../hierarchy/kinds';
import type { Pointer, Tool } from '../tools/tool';
import { setTool } from '../tools/tool-state';
import { figure } from '../tools/wording';
import { countOf } from '../ui/format';
import { propTool, type PropPlacing } from './prop-tool';

type Sized<List extends 'volumes' | 'closures'> = { made: Omit<RecordOf<List>, 'id'>; readout: string };

/** A volume lines up with a lane that is this near. */
const ALIGNING_REACH = 25;
const USUAL_SIZE = volume.shape.size.parse(undefined);
const USUAL_LENGTH = closure.shape.length.parse(undefined);

const lanesNow = () => layoutScene(currentScene()).lanes;
const laneNear = (point: Point, reach: number) => kerbSpotNear(lanesNow(), point, reach, ({ isRail }) => !isRail);

const onSurface = (pointer: Pointer): Point | undefined => footingUnder(pointer)?.position;

/** Through whatever hangs over the road, such as a bridge's own arch. */
function onRoad(pointer: Pointer): Point | undefined {
  const surface = onSurface(pointer);
  if (surface && laneNear(surface, CLOSURE_REACH)) return surface;
  const hit = pickRoad(currentScene(), pointer, () => true);
  return (hit && atHeight(pointer.ray, hit.point.y)) ?? surface;
}

function draggable<List extends 'volumes' | 'closures'>(
  aimedAt: (pointer: Pointer) => Point | undefined,
  placing: PropPlacing<List>,
  size: (from: Point, to: Point) => Sized<List>,
): Tool {
  const { list } = placing;
  const tool = propTool({ ...placing, make: (point, pointer) => placing.make(aimedAt(pointer) ?? point, pointer) });
  return {
    ...tool,
    startDrag(pressed) {
      const [start, from] = [currentScene(), aimedAt(pressed)];
      // Against the sky a hover refuses nothing, though a bridge may be aimed at.
      if (!from || isFull(start, list) || typeof placing.make(from, pressed) === 'string') return undefined;
      if (tool.hover(pressed).refusal) return undefined;
      let to = from;
      return {
        label: `Add ${KINDS[list].name}`,
        update(pointer) {
          to = aimedAt(pointer) ?? to;
          const { made, readout } = size(from, to);
          const { scene, id } = addRecord(start, list, KINDS[list].name, made);
          return { scene, selection: [{ kind: list, id }], feedback: { hint: 'Esc cancels', readout } };
        },
        // After the drag has closed: a change of tool would cancel it.
        drop: ({ shift }) => void (shift || queueMicrotask(() => setTool('move'))),
      };
    },
  };
}

function headingAt(point: Point): number {
  const spot = laneNear(point, ALIGNING_REACH);
  return spot ? modulo(Math.round(headingOf(directionAt(lanesNow()[spot.lane].curve, spot.distance))), 90) : 0;
}

export const volumeTool = (): Tool =>
  draggable(
    onSurface,
    {
      list: 'volumes',
      hint: 'Drag out a box, or click for one of the usual size',
      make: (point) => ({ position: storable(point), heading: headingAt(point), size: USUAL_SIZE }),
      ghost: (made) => ({ guides: volumeEdges(made) }),
    },
    (from, to) => {
      const heading = headingAt(from);
      const span = turned(minus(to, from), -heading);
      const side = (metres: number) => clampedTo(tidy(Math.abs(metres)), LIMITS.volumeSide);
      const size = { x: side(span.x), y: side(USUAL_SIZE.y + Math.abs(span.y)), z: side(span.z) };
      const position = storable({ ...between(from, to, 0.5), y: Math.min(from.y, to.y) });
      return { made: { position, heading, size }, readout: `${figure(size.x)} × ${figure(size.z)} m` };
    },
  );

const closureAt = (point: Point, length: number, lanes = 1) => ({
  position: storable(point),
  length: clampedTo(Math.round(length), LIMITS.closureLength),
  lanes,
  closed: true,
});

const stretchesOf = (made: ReturnType<typeof closureAt>) => closedStretches(lanesNow(), { id: '', ...made });

export const closureTool = (): Tool =>
  draggable(
    onRoad,
    {
      list: 'closures',
      hint: 'Drag along a lane to close it, and across to close several',
      make(point) {
        const spot = laneNear(point, CLOSURE_REACH);
        return spot ? closureAt(spot.position, USUAL_LENGTH) : 'Point at a lane';
      },
      ghost: (made) => ({
        lanes: stretchesOf(made).map(({ lane, from, to }) => cornersBetween(lanesNow()[lane].curve, from, to)),
      }),
    },
    (from, to) => {
      const lanes = lanesNow();
      const pressed = laneNear(from, CLOSURE_REACH)!.lane;
      const abreast = lanes[pressed].road?.abreast ?? [pressed];
      const reached = lowest(abreast, (lane) => nearestOnCurve(lanes[lane].curve, to).gap)!;
      const places = [pressed, reached].map((lane) => abreast.indexOf(lane));
      const { curve } = lanes[abreast[Math.min(...places)]];
      const [a, b] = [from, to].map((point) => nearestOnCurve(curve, point).distance);
      const made = closureAt(pointAt(curve, Math.min(a, b)), Math.abs(b - a), Math.abs(places[1] - places[0]) + 1);
      return { made, readout: `${made.length} m of ${countOf(made.lanes, 'lane')}` };
    },
  );
