/** For each of `count` things, the lowest that a chain of links joins it to. */
export function leadersOf(count: number, links: { from: number; to: number }[]): Int32Array {
  const leaders = Int32Array.from({ length: count }, (_, index) => index);
  const leaderOf = (item: number) => {
    while (leaders[item] !== item) item = leaders[item] = leaders[leaders[item]];
    return item;
  };
  for (const { from, to } of links) {
    const [a, b] = [leaderOf(from), leaderOf(to)];
    leaders[Math.max(a, b)] = Math.min(a, b);
  }
  return leaders.map((_, item) => leaderOf(item));
}
