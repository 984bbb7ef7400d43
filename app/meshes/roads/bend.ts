// A batch of roads as plain triangles, for where there is no shader to bend them and to cut their dashes.
import { clamp } from '../../maths/vectors';
import { Mesh, type Vertex } from '../mesh';
import { BALLAST, SLEEPER } from '../rail/track';
import { INSTANCE, type RoadBatch } from './batches';
import { DASHED, SLEEPERS } from './road-mesh';
import { DASH } from './section';

export function bentRoads({ mesh: { arrays, firstStep }, straight, origin, instances }: RoadBatch): Mesh {
  const { positions, colours, tags } = arrays;
  const mesh = new Mesh();
  const cornerAt = (at: number): Vertex => [positions[3 * at], positions[3 * at + 1], positions[3 * at + 2]];
  for (let at = 0; at < instances.length; at += INSTANCE.stride) {
    const piece = instances.subarray(at, at + INSTANCE.stride);
    const { bend, stepAt } = bendingOf(piece, origin);
    const dashed = new Set<string>();
    for (let first = 0; first < (straight ? firstStep : tags.length); first += 3) {
      const corners = [first, first + 1, first + 2].map(cornerAt);
      const colour = (colours[3 * first] << 16) | (colours[3 * first + 1] << 8) | colours[3 * first + 2];
      const finish = { colour, tag: tags[first] % DASHED };
      const isSleepers = tags[first] >= SLEEPERS;
      if (tags[first] < DASHED) mesh.face(finish, ...corners.map(bend));
      if (isSleepers) mesh.face(BALLAST, ...corners.map(bend));
      if (tags[first] < DASHED) continue;

      const [left, right] = [Math.min, Math.max].map((most) => most(...corners.map(([x]) => x)));
      if (dashed.has(`${left}`)) continue;
      dashed.add(`${left}`);
      const period = isSleepers ? SLEEPER.period : piece[INSTANCE.period];
      const half = (isSleepers ? SLEEPER.share * period : DASH.length) / 2;
      const [from, to] = [piece[INSTANCE.from], piece[INSTANCE.to]];
      const paint = { colour, tag: Math.max(finish.tag, BALLAST.tag + 1) };
      for (let middle = (Math.floor(from / period) + 0.5) * period; middle - half < to; middle += period) {
        const [start, end] = [middle - half, middle + half].map((metres) => stepAt(clamp(metres, from, to)));
        const dash: Vertex[] = [
          [left, 0, start],
          [right, 0, start],
          [right, 0, end],
          [left, 0, end],
        ];
        if (end > start) mesh.floor(paint, ...dash.map(bend));
      }
    }
  }
  return mesh;
}

function bendingOf(piece: Float32Array, origin: Vertex) {
  const steps = piece[INSTANCE.steps];
  const [xs, ys, zs] = [0, 1, 2].map((axis) => [0, 3, 6, 9].map((at) => piece[INSTANCE.controls + at + axis]));
  const cubic = ([a, b, c, d]: number[], t: number, u = 1 - t) =>
    u * u * (u * a + 3 * t * b) + t * t * (3 * u * c + t * d);
  const slope = ([a, b, c, d]: number[], t: number, u = 1 - t) =>
    u * u * (b - a) + 2 * u * t * (c - b) + t * t * (d - c);
  const leg = (at: number) => Math.hypot(xs[at + 1] - xs[at], ys[at + 1] - ys[at], zs[at + 1] - zs[at]);
  const along = [piece[INSTANCE.from], piece[INSTANCE.from] + leg(0), piece[INSTANCE.to] - leg(2), piece[INSTANCE.to]];
  const metresAt = Array.from({ length: steps + 1 }, (_, step) => cubic(along, step / steps));

  function atStep(right: number, up: number, step: number): Vertex {
    const t = Math.min(step / steps, 1);
    const [x, z, y] = [slope(xs, t), slope(zs, t), cubic(ys, t)];
    const aside = right / (Math.hypot(x, z) || 1);
    return [origin[0] + cubic(xs, t) - z * aside, y + Math.max(up, -Math.abs(y)), origin[2] + cubic(zs, t) + x * aside];
  }
  return {
    /** Between steps it follows the chord, as the asphalt does. */
    bend([right, up, step]: Vertex): Vertex {
      const [from, share] = [atStep(right, up, Math.floor(step)), step % 1];
      if (share === 0) return from;
      const to = atStep(right, up, Math.ceil(step));
      const mix = (axis: number) => from[axis] + share * (to[axis] - from[axis]);
      return [mix(0), mix(1), mix(2)];
    },
    stepAt(metres: number): number {
      const step = clamp(
        metresAt.findLastIndex((passed) => passed <= metres),
        0,
        steps - 1,
      );
      return step + (metres - metresAt[step]) / (metresAt[step + 1] - metresAt[step] || 1);
    },
  };
}
