/**
 * The points of a line (x, y, z, x, …) that keep it within `tolerance`, by their indices. Ramer, Douglas and Peucker:
 * keep the point furthest from the chord, until none is far.
 */
export function keptPoints(line: ArrayLike<number>, tolerance: number): number[] {
  const kept = [0];
  const ends = [line.length / 3 - 1];
  while (ends.length > 0) {
    const furthest = furthestFromChord(line, kept[kept.length - 1], ends[ends.length - 1], tolerance);
    if (furthest < 0) kept.push(ends.pop()!);
    else ends.push(furthest);
  }
  return kept;
}

/** −1 if none is further than `tolerance`. A city has millions of samples, so this makes no objects. */
function furthestFromChord(line: ArrayLike<number>, first: number, last: number, tolerance: number): number {
  const start = first * 3;
  const chordX = line[last * 3] - line[start];
  const chordY = line[last * 3 + 1] - line[start + 1];
  const chordZ = line[last * 3 + 2] - line[start + 2];
  const chordSquared = chordX * chordX + chordY * chordY + chordZ * chordZ || 1;
  let furthest = -1;
  let most = tolerance * tolerance;
  for (let index = first + 1; index < last; index++) {
    let x = line[index * 3] - line[start];
    let y = line[index * 3 + 1] - line[start + 1];
    let z = line[index * 3 + 2] - line[start + 2];
    const share = Math.min(1, Math.max(0, (x * chordX + y * chordY + z * chordZ) / chordSquared));
    x -= chordX * share;
    y -= chordY * share;
    z -= chordZ * share;
    const awaySquared = x * x + y * y + z * z;
    if (awaySquared > most) {
      most = awaySquared;
      furthest = index;
    }
  }
  return furthest;
}
