// The one mesh that all roads of a section share. It is straight: x is metres to the right, y is up, and z counts its
// steps. The renderer bends it along each piece of road.
import type { Profile } from '../../network/roads/types';
import { Mesh, packMeshes, type MeshArrays } from '../mesh';
import { ballastBands, railBands, SLEEPER, TIMBER } from '../rail/track';
import { FINISH } from '../street-style';
import { addSweep, borderBands, borderWidth, dividerBands, LINE_WIDTH, linesOf, mirrored, shifted } from './section';
import type { Band, Section } from './section';

export const STEPS = 8;
/** Added to the tag of a line that the renderer cuts into dashes. */
export const DASHED = 16;
/** And to that of a strip that it cuts into sleepers. */
export const SLEEPERS = 2 * DASHED;

export interface RoadMesh {
  arrays: MeshArrays;
  /** A straight piece needs only the first step, which ends after this many vertices. */
  firstStep: number;
}

export function roadMesh(section: Section): RoadMesh {
  const mesh = new Mesh();
  const outline = dividerBands(section).flatMap(({ from, to }, index) => (index ? [to] : [from, to]));
  mesh.face(FINISH.kerbFace, ...outline.toReversed().map(([x, y]) => [x, y, 0] as const));
  mesh.face(FINISH.kerbFace, ...outline.map(([x, y]) => [x, y, STEPS] as const));
  return swept(mesh, bandsOf(section));
}

export function trackMesh({ forward, backward, halfWidth }: Profile): RoadMesh {
  const middles = [...forward, ...backward].sort((a, b) => a - b);
  const sleepers = middles.map((middle): Band => ({
    finish: { ...TIMBER, tag: TIMBER.tag + SLEEPERS },
    from: [middle - SLEEPER.halfWidth, 0],
    to: [middle + SLEEPER.halfWidth, 0],
  }));
  const cuts = sleepers.flatMap(({ from, to }) => [from[0], to[0]]);
  return swept(new Mesh(), [...ballastBands(halfWidth, cuts), ...sleepers, ...middles.flatMap(railBands)]);
}

/** Only its edges, which let a level's own street show. */
export function bareMesh({ halfWidth }: Profile): RoadMesh {
  const edge: Band = { finish: FINISH.guide, from: [-halfWidth, 0], to: [LINE_WIDTH - halfWidth, 0] };
  return swept(new Mesh(), [edge, mirrored(edge)]);
}

/** `mesh` has the caps at its two ends. */
function swept(mesh: Mesh, bands: Band[]): RoadMesh {
  const caps = mesh.finishes.length;
  addSweep(
    mesh,
    Array.from({ length: STEPS + 1 }, (_, step) => ({ bands, place: ([x, y]) => [x, y, step] })),
  );
  return { arrays: packMeshes([mesh]), firstStep: 3 * (caps + 2 * bands.length) };
}

function bandsOf(section: Section): Band[] {
  const { halfWidth, sidewalk } = section;
  const lines = linesOf(section);
  // The asphalt is cut under each line, or a twisting ramp would push it up through the paint.
  const cuts = [-halfWidth, ...lines.map(({ offset }) => offset).sort((a, b) => a - b), halfWidth];
  const border = borderBands(borderWidth(sidewalk), Math.sign(sidewalk)).map((band) => shifted(band, -halfWidth));
  return [
    ...cuts.slice(1).map((cut, index): Band => ({ finish: FINISH.asphalt, from: [cuts[index], 0], to: [cut, 0] })),
    ...lines.map(({ offset, finish, dashed }): Band => ({
      finish: dashed ? { ...finish, tag: finish.tag + DASHED } : finish,
      from: [offset - LINE_WIDTH / 2, 0],
      to: [offset + LINE_WIDTH / 2, 0],
    })),
    ...dividerBands(section),
    ...border,
    ...border.map(mirrored),
  ];
}
