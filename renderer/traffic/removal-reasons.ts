import type { Removal } from '../../sim/protocol/frame';

export const REMOVAL_REASONS: Record<Removal['reason'], string> = {
  'no-lane': 'lane taken away',
  'no-route': 'no route left',
  overlap: 'no room after an edit',
  gridlock: 'stuck in gridlock',
};
