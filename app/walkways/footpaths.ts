// The lines that footpaths give. Where one runs across traffic, the part on the asphalt is a crosswalk.
import { thinned } from '../meshes/roads/polyline';
import { cornersBetween } from '../network/curve';
import type { Footpath } from '../network/layout-types';
import { clearParts, SHIFTS } from './keep-clear';
import { lengthAlong, postAt } from './posts';
import type { TrafficSpace } from './traffic-space';
import type { WalkLine } from './types';

export const FOOTPATH_WIDTH = 2.4;
const SPREAD = 0.8;
/** A shorter part between two streams of traffic is no place to wait. */
const SHORTEST_REFUGE = 4;

export function footpathLines({ id, curve }: Footpath, space: TrafficSpace): WalkLine[] {
  const posts = thinned(cornersBetween(curve, 0, curve.length)).map((point) => postAt(point, SPREAD));
  const near = space.lanesNear(posts, SPREAD);
  const { parts, gaps } = clearParts({ kind: 'footpath', ownerId: id, posts }, space, near, SHIFTS.none);
  const lines = parts.slice(0, 1);
  let across = parts.at(0)?.posts.slice(-1) ?? [];
  gaps.forEach((gap, index) => {
    const part = parts[index + 1];
    const isRefuge = index === gaps.length - 1 || lengthAlong(part.posts) >= SHORTEST_REFUGE;
    across.push(...gap, ...(isRefuge ? part.posts.slice(0, 1) : part.posts));
    if (!isRefuge) return;
    lines.push({ kind: 'crosswalk', ownerId: id, posts: across, touches: space.touchesOf(across, near) }, part);
    across = part.posts.slice(-1);
  });
  return lines;
}
