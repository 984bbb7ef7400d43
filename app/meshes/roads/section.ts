// What a road looks like in section: bands of asphalt, paint, kerb and paving, side by side.
import { BARRIER_FROM_SPEED } from '../../network/roads/junction';
import type { Profile } from '../../network/roads/types';
import type { Finish, Mesh, Vertex } from '../mesh';
import { FINISH } from '../street-style';

/** Metres to the right of the centre line, and up. */
export type Across = readonly [toRight: number, up: number];

/** It is seen from above when `from` is left of `to`. */
export interface Band {
  finish: Finish;
  from: Across;
  to: Across;
}

export interface PaintedLine {
  /** The same on two roads that it could run on between. */
  name: string;
  offset: number;
  finish: Finish;
  dashed: boolean;
}

/** A profile as seen looking one way along its road. */
export interface Section extends Pick<Profile, 'laneWidth' | 'median' | 'medianOffset' | 'halfWidth' | 'sidewalk'> {
  lanes: { left: number; right: number };
  shoulder: number;
  divider: 'none' | 'dashed' | 'painted' | 'kerbed' | 'barrier';
}

export const KERB_HEIGHT = 0.14;
export const LINE_WIDTH = 0.18;
export const DASH = { length: 3, period: 8 };
const NARROWEST_RAISED_MEDIAN = 1.2;
const VERGE = { width: 0.45, height: 0.03 };
/** A road's sides reach this far down, to meet ground that falls away; but not below y = 0, which hides nothing. */
export const APRON = 0.6;
const KERBSTONE = 0.25;

export function sectionOf(profile: Profile, speedLimit: number, reversed = false): Section {
  const { forward, backward, laneWidth, median, halfWidth, sidewalk } = profile;
  const count = forward.length + backward.length;
  const onRight = [...forward, ...backward].filter((offset) => offset > profile.medianOffset).length;
  const right = reversed ? count - onRight : onRight;
  const raised = speedLimit >= BARRIER_FROM_SPEED ? 'barrier' : 'kerbed';
  const flat = count === 2 && median === 0 ? 'dashed' : 'painted';
  return {
    lanes: { left: count - right, right },
    laneWidth,
    median,
    medianOffset: reversed ? -profile.medianOffset : profile.medianOffset,
    halfWidth,
    sidewalk,
    shoulder: halfWidth - (count * laneWidth + median) / 2,
    divider: right === 0 || right === count ? 'none' : median >= NARROWEST_RAISED_MEDIAN ? raised : flat,
  };
}

/** Beside a kerb, a narrow shoulder is only a gutter. */
export const hasEdgeLines = ({ shoulder, sidewalk }: Section): boolean => shoulder > (sidewalk > 0 ? 0.4 : 0.2);

/** From the asphalt's edge to the road's. */
export const borderWidth = (sidewalk: number): number => Math.max(sidewalk, VERGE.width);

export function linesOf(section: Section): PaintedLine[] {
  const { lanes, laneWidth, median, medianOffset, halfWidth, shoulder, divider } = section;
  const lines: PaintedLine[] = [];
  const add = (name: string, offset: number, finish: Finish, dashed = false) =>
    lines.push({ name, offset, finish, dashed });
  if (divider === 'dashed') add('centre', medianOffset, FINISH.centreLine, true);
  for (const [side, sign] of [['left', -1] as const, ['right', 1] as const]) {
    for (let lane = 1; lane < lanes[side]; lane++) {
      add(`${side} ${lane}`, medianOffset + sign * (median / 2 + lane * laneWidth), FINISH.laneLine, true);
    }
    if (divider === 'painted' || divider === 'barrier') {
      add(`${side} centre`, medianOffset + sign * Math.max(median / 2, LINE_WIDTH), FINISH.centreLine);
    }
    if (hasEdgeLines(section)) add(`${side} edge`, sign * (halfWidth - shoulder), FINISH.laneLine);
  }
  return lines;
}

export function bandsThrough(points: Across[], finishes: Finish[]): Band[] {
  return finishes.map((finish, index) => ({ finish, from: points[index], to: points[index + 1] }));
}

/** The sidewalk, or the verge that stands in for one, to the left of an edge at 0. `paved` runs from 0 to 1. */
export function borderBands(width: number, paved: number, apron = APRON): Band[] {
  const top = VERGE.height + (KERB_HEIGHT - VERGE.height) * paved;
  const stone = Math.min(width, KERBSTONE);
  const points: Across[] = [
    [-width, -apron],
    [-width, top],
    [-stone, top],
    [0, top],
    [0, 0],
  ];
  return bandsThrough(points, [FINISH.kerbFace, FINISH.paving, FINISH.kerbstone, FINISH.kerbFace]);
}

export const mirrored = ({ finish, from, to }: Band): Band => ({
  finish,
  from: [-to[0], to[1]],
  to: [-from[0], from[1]],
});

export const shifted = ({ finish, from, to }: Band, by: number): Band => ({
  finish,
  from: [from[0] + by, from[1]],
  to: [to[0] + by, to[1]],
});

/** What stands on the median, if anything does. */
export function dividerBands({ divider, median, medianOffset }: Section): Band[] {
  if (divider !== 'kerbed' && divider !== 'barrier') return [];
  const edge = 0.2 - median / 2;
  const [points, sides, top]: [Across[], Finish[], Finish] =
    divider === 'kerbed'
      ? [
          [
            [edge, 0],
            [edge, KERB_HEIGHT],
            [edge + KERBSTONE, KERB_HEIGHT],
          ],
          [FINISH.kerbFace, FINISH.kerbstone],
          FINISH.grass,
        ]
      : [
          [
            [-0.4, 0],
            [-0.2, 0.3],
            [-0.14, 0.95],
          ],
          [FINISH.paving, FINISH.kerbFace],
          FINISH.kerbstone,
        ];
  const [left, [inner, height]] = [bandsThrough(points, sides), points[2]];
  const lid: Band = { finish: top, from: [inner, height], to: [-inner, height] };
  return [...left, lid, ...left.map(mirrored).reverse()].map((band) => shifted(band, medianOffset));
}

/** Some bands, and where they lie in the world. */
export interface Slice {
  bands: Band[];
  place: (across: Across) => Vertex;
}

/** Joins slices that have the same number of bands. */
export function addSweep(mesh: Mesh, slices: Slice[]): void {
  for (let index = 1; index < slices.length; index++) {
    const [near, far] = [slices[index - 1], slices[index]];
    near.bands.forEach(({ finish, from, to }, band) => {
      mesh.face(
        finish,
        near.place(from),
        near.place(to),
        far.place(far.bands[band].to),
        far.place(far.bands[band].from),
      );
    });
  }
}
