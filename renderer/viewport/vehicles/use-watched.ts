import type { VehicleReport } from '../../../sim/protocol/frame';
import type { WalkerReport } from '../../../sim/protocol/walkers';
import { useSelection } from '../../document/selection';
import { useSimulation } from '../../simulation/client';

/** The selected vehicle's report, once the simulation has caught up with the selection. */
export function useWatched(): VehicleReport | undefined {
  const vehicle = useSelection((selection) => selection.vehicle);
  return useSimulation(({ report }) => (report?.watched?.id === vehicle ? report?.watched : undefined));
}

export function useWatchedWalker(): WalkerReport | undefined {
  const body = useSelection((selection) => selection.vehicle);
  return useSimulation(({ report }) => (report?.watchedWalker?.id === body ? report?.watchedWalker : undefined));
}
