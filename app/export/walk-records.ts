// Walkways and crosswalks, where the scene has anyone to walk on them or a footpath.
import type { Layout } from '../network/layout-types';
import type { LaneNetwork } from '../network/types';
import { hasPedestrians } from '../scene/pedestrians';
import type { Scene } from '../scene/types';
import { planJunction, STEPS_PER_SECOND } from '../signals/plan';
import type { Crosswalk } from '../walkways/types';
import { walkNetworkOf } from '../walkways/walk-network';
import type { Converter } from './converter';
import type { Export } from './schema';

export function walkRecords(
  scene: Scene,
  { junctions, footpaths }: Layout,
  { lanes, gates }: LaneNetwork,
  to: Converter,
): Pick<Export, 'walkways' | 'crosswalks'> {
  if (!hasPedestrians(scene) && footpaths.length === 0) return { walkways: [], crosswalks: [] };
  const { walkways, crosswalks } = walkNetworkOf(scene, lanes);
  const idOf = (walkway: number) => `walkway/${walkway}`;
  const phasesOf = ({ nodeId, armId }: Crosswalk) => {
    const junction = nodeId === undefined ? undefined : junctions.get(nodeId);
    if (!junction?.signal) return [];
    const { phases, arms } = planJunction(junction);
    return phases
      .map(({ walks }, phase) => ({ phase, walk: walks[arms.indexOf(armId!)] / STEPS_PER_SECOND }))
      .filter(({ walk }) => walk > 0);
  };
  return {
    walkways: walkways.map((walkway, index) => ({
      id: idOf(index),
      kind: walkway.kind,
      ownerId: walkway.ownerId,
      startId: `corner/${walkway.from}`,
      endId: `corner/${walkway.to}`,
      length: to.length(walkway.length),
      points: walkway.posts.map((post) => to.point(post)),
      spreads: walkway.posts.map(({ spread }) => to.length(spread)),
    })),
    crosswalks: crosswalks.map((crosswalk) => ({
      walkwayId: idOf(crosswalk.walkway),
      nodeId: crosswalk.nodeId ?? '',
      arm: crosswalk.armId ?? '',
      lanes: crosswalk.guards.map(({ gate, start, end, byCars }) => ({
        laneId: lanes[gates[gate].lane].key,
        start: to.length(start),
        end: to.length(end),
        largeOnly: !byCars,
      })),
      phases: phasesOf(crosswalk),
    })),
  };
}
