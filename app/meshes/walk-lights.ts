// The small lights at both ends of a signalled crosswalk.
import { offset, rightOf, scaled } from '../maths/vectors';
import { CROSSWALK } from '../network/roads/crosswalks';
import type { JunctionArm } from '../network/roads/types';
import type { Point } from '../scene/types';
import { Mesh } from './mesh';
import { HOUSING, LAMP_COLOURS } from './signal';
import { FINISH, LAYER } from './street-style';

/** Each stands at the kerb, on the side of the crosswalk away from the junction, and faces across. */
export const walkLightPlaces = ({ mouth, outward, halfWidth }: JunctionArm): { point: Point; direction: Point }[] =>
  [-1, 1].map((side) => ({
    point: offset(offset(mouth, outward, CROSSWALK.from + 0.4), rightOf(outward), side * (halfWidth + 0.3)),
    direction: scaled(rightOf(outward), -side),
  }));

/** For red, yellow and green: the upper lamp says wait, the lower walk, and a narrow one that it is too late to start. */
export function walkLightMeshes(): Mesh[] {
  const lamps = [
    [2.85, 0.4],
    [2.35, 0.16],
    [2.35, 0.4],
  ];
  return lamps.map(([height, size], state) => {
    const mesh = new Mesh();
    mesh.box(FINISH.steel, [0, 1.05, 0], [0.12, 2.1, 0.12]);
    mesh.box(HOUSING, [0, 2.6, 0], [0.4, 1.05, 0.3]);
    mesh.box({ colour: LAMP_COLOURS[state], tag: LAYER.kerb }, [0, height, 0], [0.5, size, 0.46]);
    return mesh;
  });
}
