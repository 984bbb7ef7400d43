import { railwayOf } from '../network/railway';
import type { LaneNetwork } from '../network/types';
import type { Converter } from './converter';
import type { Export } from './schema';

export function railRecords(
  { lanes }: LaneNetwork,
  to: Converter,
): Pick<Export, 'blocks' | 'blockSignals' | 'levelCrossings'> {
  const { blocks, blockOf, lightOf, rivalsOf, levelCrossings } = railwayOf(lanes);
  const keysOf = (indices: number[] = []) => indices.map((lane) => lanes[lane].key);
  const blockId = (lane: number) => `${lanes[blockOf.get(lane)!.lanes[0]].key}/block`;
  return {
    blocks: blocks.map((block) => ({ id: blockId(block.lanes[0]), laneIds: keysOf(block.lanes) })),
    blockSignals: [...lightOf.keys()].map((lane) => ({
      nodeId: lanes[lane].turn!.nodeId,
      laneId: lanes[lane].key,
      blockId: blockId(lane),
      fouledLaneIds: keysOf(rivalsOf.get(lane)),
      ...to.placeOn(lanes[lane].curve, 0),
    })),
    levelCrossings: [...levelCrossings].map(([nodeId, { roads, tracks }]) => ({
      nodeId,
      roadLaneIds: keysOf(roads),
      trackLaneIds: keysOf(tracks),
    })),
  };
}
