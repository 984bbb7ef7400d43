// The scene's nodes and roads, from the pieces that cover each course.
import { LIMITS } from '../../scene/limits';
import type { Point, Road, RoadNode, RoadType } from '../../scene/types';
import type { End, Section } from '../graph/graph';
import type { Course, Post } from '../shape/courses';
import { fitCurves } from '../shape/fit-curves';
import { roadTypeOf, roundSpeed } from './road-types';

/** A road that is crowded for fewer posts than this keeps its sidewalks. */
const CROWDED_POSTS = 3;

/** An end as the scene has it. */
export interface Arm {
  road: Road;
  node: RoadNode;
  lanesIn: number;
  lanesOut: number;
  /** Of its whole link. */
  length: number;
  roads: Road[];
}

export interface RoadRecords {
  nodes: RoadNode[];
  roads: Road[];
  roadTypes: RoadType[];
  arms: Map<End, Arm>;
  laneMetres: number;
}

export const rounded = (value: number, parts = 100): number => Math.round(value * parts) / parts + 0;
const roundedPoint = ({ x, y, z }: Point, parts?: number) => ({
  x: rounded(x, parts),
  y: rounded(y, parts),
  z: rounded(z, parts),
});
export const named = (name: string | undefined) => (name ? { name: name.slice(0, LIMITS.nameLength) } : {});

export function roadRecordsOf(courses: Course[]): RoadRecords {
  const [nodes, types, arms] = [new Map<Post, RoadNode>(), new Map<string, RoadType>(), new Map<End, Arm>()];
  const roads: Road[] = [];
  let laneMetres = 0;

  function nodeAt(post: Post): RoadNode {
    if (!nodes.has(post)) {
      const position = roundedPoint(post);
      nodes.set(post, {
        id: `node-${nodes.size + 1}`,
        position,
        ...(position.y !== 0 && { elevation: position.y }),
        control: 'auto',
      });
    }
    return nodes.get(post)!;
  }

  for (const course of courses) {
    const { link, posts, spacing } = course;
    const own: Road[] = [];
    for (const { from, to, section, directions } of fitCurves(course)) {
      const type = roadTypeOf(section, course.crowdedPosts >= CROWDED_POSTS);
      const [forward, backward, speedLimit] = [
        section.forward.length,
        section.backward.length,
        roundSpeed(section.speedLimit),
      ];
      const laneAccess = laneAccessOf(section);
      const road: Road = {
        id: `road-${roads.length + 1}`,
        ...named(section.name),
        from: nodeAt(posts[from]).id,
        to: nodeAt(posts[to]).id,
        type: type.id,
        ...((forward !== type.lanes.forward || backward !== type.lanes.backward) && { lanes: { forward, backward } }),
        ...(speedLimit !== type.speedLimit && { speedLimit }),
        ...(laneAccess.length > 0 && { laneAccess }),
        ...(directions && {
          startDirection: roundedPoint(directions[0], 1e4),
          endDirection: roundedPoint(directions[1], 1e4),
        }),
      };
      types.set(type.id, type);
      roads.push(road);
      own.push(road);
      laneMetres += (forward + backward) * (to - from) * spacing;
      const arm = { road, length: spacing * (posts.length - 1), roads: own };
      if (from === 0)
        arms.set(link.ends[0], { ...arm, node: nodeAt(posts[from]), lanesIn: backward, lanesOut: forward });
      if (to === posts.length - 1)
        arms.set(link.ends[1], { ...arm, node: nodeAt(posts[to]), lanesIn: forward, lanesOut: backward });
    }
  }
  return { nodes: [...nodes.values()], roads, roadTypes: [...types.values()], arms, laneMetres };
}

function laneAccessOf(section: Section): NonNullable<Road['laneAccess']> {
  return (['forward', 'backward'] as const).flatMap((direction) =>
    section[direction].flatMap(({ classes }, lane) => (classes ? [{ direction, lane, classes }] : [])),
  );
}
