// A tunnel's mouth: a concrete hood, long enough to hide where the ground steps up over the road, and dark inside.
import type { Portal } from '../../terrain/beds';
import { TUNNEL_DEPTH } from '../../terrain/earthworks';
import { Mesh, placement } from '../mesh';
import { FINISH } from '../street-style';

const HEADROOM = TUNNEL_DEPTH - 0.6;
const TOP = TUNNEL_DEPTH + 0.7;
const WALL = 3;
/** How far the hood stands out from the ground, and reaches into it. */
const [PORCH, DEPTH] = [2.5, 8];
const DARKNESS = { ...FINISH.concrete, colour: 0x0d1014 };
const LINING = { ...FINISH.concrete, colour: 0x55575a };

export function portalMesh({ position, inward, halfWidth }: Portal): Mesh {
  const mesh = new Mesh();
  const place = placement(position, inward);
  const [middle, length, outside] = [(DEPTH - PORCH) / 2, DEPTH + PORCH, 2 * (halfWidth + WALL)];
  for (const side of [-1, 1]) {
    mesh.box(
      FINISH.concrete,
      [side * (halfWidth + WALL / 2), HEADROOM / 2 - 0.5, middle],
      [WALL, HEADROOM + 1, length],
      place,
    );
    mesh.box(LINING, [side * halfWidth, HEADROOM / 2, 0.2 - PORCH / 2], [0.1, HEADROOM, PORCH], place);
  }
  mesh.box(FINISH.concrete, [0, (HEADROOM + TOP) / 2, middle], [outside, TOP - HEADROOM, length], place);
  mesh.box(FINISH.kerb, [0, TOP + 0.2, 0.2 - PORCH], [outside + 0.6, 0.8, 1], place);
  mesh.box(DARKNESS, [0, HEADROOM / 2 - 0.2, 0], [2 * halfWidth, HEADROOM + 0.4, 0.2], place);
  return mesh;
}
