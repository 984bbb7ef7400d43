import type { Removal } from '../../sim/protocol/frame';

export const REMOVAL_REASONS: Record<Removal['reason'], string> = {
  'no-lane': 'its lane was taken away',
  'no-route': 'no way left to its destination',
  overlap: 'an edit left it no room',
  gridlock: 'stuck in a gridlock',
};
