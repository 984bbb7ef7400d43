// A crossing's surface and furniture: asphalt that flares from arm to arm, paved corners, markings and signal masts.
import { between, dot, offset } from '../maths/vectors';
import type { Crossing, Point } from '../scene/types';
import type { ArmPlan } from './crossing-plan';
import { Mesh, placement, vertexOf, type Vertex } from './mesh';
import { addPatch } from './ribbon';
import { addSignalMast } from './signal';
import { EDGE, FINISH, LAYER } from './street-style';

const CORNER_STEPS = 8;
const ZEBRA = { from: 2.4, to: 5, pitch: 1.1, smallestCrossing: 18 };
const CORNER_LINE = { ...FINISH.kerb, colour: 0xdedcd4, tag: LAYER.shoulder };

const pointOf = ([x, y, z]: Vertex): Point => ({ x, y, z });

/** One that is not paved has only its stop lines and masts. */
export function crossingMesh({ position, size }: Crossing, arms: ArmPlan[], isPaved: boolean): Mesh {
  const mesh = new Mesh();
  const centre = vertexOf(position);
  arms.forEach((plan, index) => {
    if (isPaved) {
      const place = placement(plan.edge, plan.inward);
      mesh.floor(FINISH.asphalt, centre, place([plan.right, 0, 0]), place([plan.left, 0, 0]));
      addCorner(mesh, position, size, plan, arms[(index + 1) % arms.length]);
    }
    for (const { point, direction } of plan.stops) {
      addPatch(mesh, FINISH.marking, placement(point, direction), [-EDGE.line, EDGE.line], [-0.55, 0]);
    }
    if (isPaved && size >= ZEBRA.smallestCrossing) addZebra(mesh, position, size, plan);
    addSignalMast(mesh, plan);
  });
  return mesh;
}

/** From one arm's left edge round to the right edge of the next, clockwise. */
function addCorner(mesh: Mesh, centre: Point, size: number, from: ArmPlan, to: ArmPlan): void {
  const place = placement(from.edge, from.inward);
  const start = pointOf(place([from.left, 0, 0]));
  const end = pointOf(placement(to.edge, to.inward)([to.right, 0, 0]));
  const y = (start.y + end.y) / 2;
  const bend = { ...offset(start, from.inward, dot(offset(end, start, -1), from.inward)), y };
  const outer = { ...pointOf(place([size / 2, 0, 0])), y };
  const kerb = Array.from({ length: CORNER_STEPS + 1 }, (_, step) => {
    const share = step / CORNER_STEPS;
    return between(between(start, bend, share), between(bend, end, share), share);
  });
  for (let step = 1; step <= CORNER_STEPS; step++) {
    const [a, b] = [kerb[step - 1], kerb[step]];
    mesh.floor(FINISH.asphalt, ...[centre, a, b].map(vertexOf));
    mesh.floor(FINISH.kerb, ...[outer, a, b].map(vertexOf));
    mesh.floor(CORNER_LINE, ...[a, b, between(b, outer, 0.06), between(a, outer, 0.06)].map(vertexOf));
  }
}

function addZebra(mesh: Mesh, centre: Point, size: number, { edge, inward, right, left }: ArmPlan): void {
  const place = placement(edge, { ...inward, y: (centre.y - edge.y) / (size / 2) });
  const stripes = Math.floor((left - right) / ZEBRA.pitch);
  for (let stripe = 0; stripe < stripes; stripe++) {
    const middle = (left + right) / 2 + (stripe - (stripes - 1) / 2) * ZEBRA.pitch;
    addPatch(mesh, FINISH.marking, place, [middle - 0.3, middle + 0.3], [ZEBRA.from, ZEBRA.to]);
  }
}
