// A crossing is a square. Wherever a lane enters it there is a stop line, and each way on from there is a movement.
import { cosDegrees, sinDegrees } from '../maths/angles';
import { offset } from '../maths/vectors';
import type { Arm, Crossing, Point } from '../scene/types';
import { directionAt, pointAt } from './curve';
import { boxAround, indexLanes } from './lane-index';
import type { Curve, Lane, StopLine } from './layout-types';

/** Lanes further apart in height than this pass over each other, and over a crossing. */
export const CLEARANCE = 4;

/** Where a curve enters and leaves the square, in order. */
interface Edge {
  distance: number;
  entering: boolean;
  arm: Arm;
}

class Square {
  private readonly sin: number;
  private readonly cos: number;
  private readonly edges = new WeakMap<Curve, Edge[]>();

  constructor(private readonly crossing: Crossing) {
    this.sin = sinDegrees(crossing.heading);
    this.cos = cosDegrees(crossing.heading);
  }

  edgesOn(curve: Curve): Edge[] {
    if (!this.edges.has(curve)) this.edges.set(curve, this.findEdges(curve));
    return this.edges.get(curve)!;
  }

  armToward({ x, z }: Point): Arm {
    const [east, south] = [x * this.cos - z * this.sin, x * this.sin + z * this.cos];
    if (Math.abs(east) > Math.abs(south)) return east > 0 ? 'east' : 'west';
    return south > 0 ? 'south' : 'north';
  }

  private findEdges(curve: Curve): Edge[] {
    const edges: Edge[] = [];
    let before = this.outsideBy(curve, 0);
    for (let sample = 1; sample <= curve.cells; sample++) {
      const now = this.outsideBy(curve, sample);
      if (before < 0 !== now < 0) {
        const distance = (sample - 1 + before / (before - now)) * curve.spacing;
        const arm = this.armToward(offset(pointAt(curve, distance), this.crossing.position, -1));
        edges.push({ distance, entering: now < 0, arm });
      }
      before = now;
    }
    return edges;
  }

  private outsideBy({ points }: Curve, sample: number): number {
    const { position, size } = this.crossing;
    const x = points[sample * 3] - position.x;
    const z = points[sample * 3 + 2] - position.z;
    const across = Math.max(Math.abs(x * this.cos - z * this.sin), Math.abs(x * this.sin + z * this.cos));
    return Math.max(across - size / 2, Math.abs(points[sample * 3 + 1] - position.y) - CLEARANCE);
  }
}

const squares = new WeakMap<Crossing, Square>();

export function findStopLines(lanes: Lane[], crossings: Crossing[]): StopLine[] {
  if (crossings.length === 0) return [];
  const search = indexLanes(lanes);
  return crossings.flatMap((crossing) => {
    if (!squares.has(crossing)) squares.set(crossing, new Square(crossing));
    const square = squares.get(crossing)!;
    return search(boxAround(crossing.position), crossing.size).flatMap((lane) =>
      square
        .edgesOn(lanes[lane].curve)
        .filter(({ entering }) => entering)
        .map(({ distance, arm }) => {
          const ways = waysThrough(square, lanes, lane, distance);
          return { crossingId: crossing.id, arm, lane, distance, ways };
        }),
    );
  });
}

function waysThrough(square: Square, lanes: Lane[], first: number, entry: number): StopLine['ways'] {
  const ways: StopLine['ways'] = [];
  const seen = new Set([first]);
  const routes = [[first]];
  for (const route of routes) {
    const { curve, next } = lanes[route.at(-1)!];
    const exit = square.edgesOn(curve).find((edge) => !edge.entering && (route.length > 1 || edge.distance >= entry));
    const onward = exit ? [] : next.filter(({ lane }) => !seen.has(lane));
    for (const { lane } of onward) {
      seen.add(lane);
      routes.push([...route, lane]);
    }
    if (exit) ways.push({ to: exit.arm, lanes: route, exitDistance: exit.distance });
    else if (next.length === 0 || (ways.length === 0 && route === routes.at(-1))) {
      // The path ends, or circles for ever, inside the square.
      ways.push({ to: square.armToward(directionAt(curve, curve.length)), lanes: route, exitDistance: curve.length });
    }
  }
  return ways;
}
