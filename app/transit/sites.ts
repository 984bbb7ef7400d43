// What there is to draw of lines and stops: the kerbs and platforms that are in use, and the routes between them.
import { keySamples } from '../meshes/lane-strips';
import { pointAt } from '../network/curve';
import { layoutScene } from '../network/layout';
import type { Lane } from '../network/layout-types';
import { remembered } from '../scene/remembered';
import { bodyLengthOf } from '../scene/trains';
import type { Line, Point, Scene } from '../scene/types';
import type { Berth } from './berths';
import { stretchesOf, type Goal, type LineLeg } from './legs';
import { planLine, vehicleOf, type Run } from './runs';

/** Metres of road over which a drawn route moves from one lane to another. */
const CHANGE_LENGTH = 25;

export interface Site {
  berth: Berth;
  lane: Lane;
  /** Of the longest vehicle that halts there. */
  length: number;
  /** Of the lines that call. */
  colours: string[];
}

/** By stop. One at which nothing calls has none. */
export const sitesOf = remembered(
  (scene: Scene) => [
    scene.lines,
    scene.stops,
    scene.vehicleTypes,
    scene.lines.length ? layoutScene(scene).lanes : scene.lines,
  ],
  (scene) => {
    const sites = new Map(scene.stops.map(({ id }) => [id, [] as Site[]]));
    for (const line of scene.lines) {
      const { lanes } = layoutScene(scene);
      const length = bodyLengthOf(vehicleOf(scene, line));
      for (const { stopId, berths } of planLine(scene, lanes, line).runs.flatMap(({ calls }) => calls)) {
        const own = sites.get(stopId)!;
        for (const berth of berths) {
          const site = own.find((each) => each.berth.lane === berth.lane);
          if (!site) own.push({ berth, lane: lanes[berth.lane], length, colours: [line.colour] });
          else if (length > site.length) Object.assign(site, { berth, length });
          if (site && !site.colours.includes(line.colour)) site.colours.push(line.colour);
        }
      }
    }
    return sites;
  },
);

export interface DrawnLine {
  colour: string;
  /** In driving order. */
  legs: Point[][];
  /** Straight from stop to stop, where there is no route. */
  gaps: Point[][];
  /** Where its vehicles halt or, while nothing runs, its stops. */
  halts: Point[];
}

const drawnLegs = new WeakMap<Run, Point[][]>();

export function drawLine(scene: Scene, line: Line): DrawnLine {
  const { lanes } = layoutScene(scene);
  const { runs, gaps } = planLine(scene, lanes, line);
  const positionOf = (id: string) => scene.stops.find((stop) => stop.id === id)!.position;
  for (const run of runs) if (!drawnLegs.has(run)) drawnLegs.set(run, legsOf(lanes, run));
  return {
    colour: line.colour,
    legs: runs.flatMap((run) => drawnLegs.get(run)!),
    gaps: gaps.map(({ from, to }) => [from, to].map(positionOf)),
    halts:
      runs.length > 0
        ? runs.flatMap(({ calls }) => calls.map(({ berth }) => berth.position))
        : line.stops.map(positionOf),
  };
}

function legsOf(lanes: Lane[], { legs, calls, entry, exit }: Run): Point[][] {
  return [
    ...(entry ? [pointsOf(lanes, entry, entry.edge, calls[0].berth)] : []),
    ...legs.map((leg, at) => pointsOf(lanes, leg, calls[at].berth, calls[(at + 1) % calls.length].berth)),
    ...(exit ? [pointsOf(lanes, exit, calls.at(-1)!.berth, exit.edge)] : []),
  ];
}

function pointsOf(lanes: Lane[], { lanes: route }: LineLeg, from: Goal, to: Goal): Point[] {
  const points = stretchesOf(lanes, route, from, to).flatMap(({ lane, start, end }, at) => {
    const { curve, previous } = lanes[lane];
    const isChanged = at === 0 ? lane !== from.lane : !previous.includes(route[at - 1]);
    const first = Math.min(end, isChanged ? start + CHANGE_LENGTH : start);
    const bends = keySamples(curve).map((sample) => sample * curve.spacing);
    return [first, ...bends.filter((bend) => bend > first && bend < end), end].map((along) => pointAt(curve, along));
  });
  return [from.position, ...points];
}
