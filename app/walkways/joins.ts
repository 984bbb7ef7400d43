// Lines into a graph. A crosswalk's ends, and the short links from a footpath's, cut the lines that they lie on.
import { indexLanes, boxAround } from '../network/lane-index';
import type { Point } from '../scene/types';
import { boxOfPosts, lengthAlong, nearestOnPosts, postAt, postsBetween } from './posts';
import type { TrafficSpace } from './traffic-space';
import type { WalkLine, Post, Walkway } from './types';

/** A footpath's end is joined to what passes this near. */
export const JOIN_REACH = 4;
/** Of several lines in reach, those this much further off than the nearest of their kind are passed by. */
const NEARLY_AS_NEAR = 1;
const SAME_PLACE = 0.2;
/** In a pile of footpaths, each end is joined to only these, and through them to the rest. */
const MOST_IN_REACH = 16;

export interface Graph {
  nodes: Point[];
  walkways: Walkway[];
  /** For each walkway. */
  lines: WalkLine[];
}

/** `lines` are in groups, and a junction's crosswalks end on the lines of their own group. */
export function joinLines(groups: WalkLine[][], space: TrafficSpace): Graph {
  const nodes: Point[] = [];
  const named = new Map<string, number>();
  const nodeNamed = (name: string | undefined, point: Point) => {
    if (name === undefined) return nodes.push(point) - 1;
    if (!named.has(name)) named.set(name, nodes.push(point) - 1);
    return named.get(name)!;
  };
  const cuts = new Map<WalkLine, { distance: number; node: number }[]>();
  const open = groups.flat().filter(({ kind }) => kind !== 'crosswalk');
  for (const line of open) {
    const { posts, startName, endName } = line;
    const [from, to] = [nodeNamed(startName, posts[0]), nodeNamed(endName, posts.at(-1)!)];
    cuts.set(line, [
      { distance: 0, node: from },
      { distance: lengthAlong(posts), node: to },
    ]);
  }
  const nodeOn = ({ line, distance, post }: Nearest) => {
    const known = cuts.get(line)!.find((cut) => Math.abs(cut.distance - distance) < SAME_PLACE);
    if (!known) cuts.get(line)!.push({ distance, node: nodes.push(post) - 1 });
    return known?.node ?? nodes.length - 1;
  };

  const graph: Graph = { nodes, walkways: [], lines: [] };
  const add = (line: WalkLine, posts: Post[], from: number, to: number) => {
    const { kind, ownerId } = line;
    graph.walkways.push({ kind, ownerId, posts, from, to, length: lengthAlong(posts), crosswalk: -1 });
    graph.lines.push(line);
  };
  for (const group of groups) {
    const own = group.filter((line) => cuts.has(line));
    const nodeAt = (point: Point) => nodeOn(byNearness(own, point)[0]);
    for (const line of group)
      if (!cuts.has(line)) add(line, line.posts, nodeAt(line.posts[0]), nodeAt(line.posts.at(-1)!));
  }
  for (const { line, end, node, target } of footpathLinks(open, space)) {
    add(line, [end, target.post], cuts.get(line)![node].node, nodeOn(target));
  }
  for (const [line, places] of cuts) {
    places.sort((a, b) => a.distance - b.distance);
    places.slice(1).forEach(({ distance, node }, at) => {
      const posts = places.length === 2 ? line.posts : postsBetween(line.posts, places[at].distance, distance);
      add(line, posts, places[at].node, node);
    });
  }
  return graph;
}

type Nearest = ReturnType<typeof nearestOnPosts> & { line: WalkLine };

const byNearness = (lines: WalkLine[], point: Point): Nearest[] =>
  lines.map((line) => ({ line, ...nearestOnPosts(line.posts, point) })).sort((a, b) => a.gap - b.gap);

function inReach(lines: WalkLine[], point: Point): Nearest[] {
  const near: WalkLine[] = [];
  for (let at = 0; at < lines.length && near.length < MOST_IN_REACH; at++)
    if (nearestOnPosts(lines[at].posts, point).gap <= JOIN_REACH) near.push(lines[at]);
  return byNearness(near, point);
}

function footpathLinks(lines: WalkLine[], space: TrafficSpace) {
  const footpaths = lines.filter(({ kind }) => kind === 'footpath');
  if (footpaths.length === 0) return [];
  const search = indexLanes(lines.map(({ posts }) => ({ curve: { box: boxOfPosts(posts) } })));
  return footpaths.flatMap((line) =>
    [line.posts[0], line.posts.at(-1)!].flatMap((end, node) => {
      const others = search(boxAround(end), JOIN_REACH)
        .map((index) => lines[index])
        .filter((other) => other !== line);
      const ownOtherEnd = line.posts.at(node - 1)!;
      const closing = { line, ...nearestOnPosts([ownOtherEnd, ownOtherEnd], end), distance: 0 };
      const found = [...inReach(others, end), ...(node === 1 && closing.gap < SAME_PLACE ? [closing] : [])];
      const isClear = ({ post }: Nearest) => {
        const link = [end, post].map((point) => postAt(point, Math.min(end.spread, post.spread)));
        return space.isClear(link, space.lanesNear(link, end.spread));
      };
      const reachable = found.filter(isClear);
      const nearestOf = (kind: WalkLine['kind']) => reachable.find((each) => each.line.kind === kind)!.gap;
      return reachable
        .filter((each) => each.gap <= nearestOf(each.line.kind) + NEARLY_AS_NEAR)
        .map((target) => ({ line, end: postAt(end, Math.min(end.spread, target.post.spread)), node, target }));
    }),
  );
}
