import {
  ArrowLeftRight,
  ChevronsUp,
  Fence,
  Footprints,
  Hourglass,
  Octagon,
  RefreshCw,
  Signpost,
  TrainFront,
  type LucideIcon,
} from 'lucide-react';
import type { WaitChain, WaitKind } from '../../sim/protocol/why';
import { TrafficLight } from '../tools/icons';
import { rootWords } from './words';

const ICONS: Partial<Record<WaitKind, LucideIcon>> = {
  moving: ChevronsUp,
  starting: ChevronsUp,
  light: TrafficLight,
  'stop-sign': Octagon,
  crosswalk: Footprints,
  barrier: Fence,
  'crossing-not-clear': Fence,
  'changing-lane': ArrowLeftRight,
  calling: Signpost,
  block: TrainFront,
};

/** What a chain comes down to, as the Inspector and the viewport both show it. */
export function Root({ chain }: { chain: WaitChain }) {
  const Icon = chain.ringFrom === undefined ? (ICONS[chain.waits.at(-1)!.kind] ?? Hourglass) : RefreshCw;
  const { title, note } = rootWords(chain);
  return (
    <>
      <Icon size={14} strokeWidth={2.5} aria-hidden />
      {title} {note && <small>{note}</small>}
    </>
  );
}
