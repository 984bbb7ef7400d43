import { useMemo } from 'react';
import { useTimeline } from '../../simulation/timeline';
import { COLOURS } from '../../theme/colours';
import { ribbonMaterial } from './materials';
import { Ribbons } from './Ribbons';
import { LEVEL } from './scales';

const ramp = [COLOURS.formerLane, COLOURS.formerLane];
const paint = ribbonMaterial({ ramp, metres: [2.9, 2.9], pixels: [1.5, 1.5], opacity: 0.6, rank: 0 });

/** In the past, traffic drives on lanes that later edits have moved or deleted. */
export function FormerLanes() {
  const strips = useTimeline(({ former }) => former);
  const levels = useMemo(() => new Uint8Array(strips?.ends.length ?? 0).fill(LEVEL.least), [strips]);
  return strips && <Ribbons strips={strips} values={levels} material={paint} order={-2} />;
}
