import type { VehicleReport } from '../../../sim/protocol/frame';
import { useSelection } from '../../document/selection';
import { useSimulation } from '../../simulation/client';

/** The selected vehicle's report, once the simulation has caught up with the selection. */
export function useWatched(): VehicleReport | undefined {
  const vehicle = useSelection((selection) => selection.vehicle);
  return useSimulation(({ report }) => (report?.watched?.id === vehicle ? report?.watched : undefined));
}
