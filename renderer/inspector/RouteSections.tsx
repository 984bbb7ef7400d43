import { POINTS_PER_SECOND } from '../../app/signals/look-ahead';
import type { RouteCost, VehicleReport } from '../../sim/protocol/frame';
import { CommandButton } from '../commands/CommandButton';
import { useIsRunning } from '../simulation/client';
import { useReadings } from '../simulation/readings';
import { COLOURS } from '../theme/colours';
import { countOf, formatCount, formatLength } from '../ui/format';
import { Readout, Section } from './Section';
import { tuneRoutingCommand } from './settings-tab';
import './routing.css';

const TERMS: Record<keyof RouteCost, { label: string; hint: string; isLive?: boolean }> = {
  driving: { label: 'Driving', hint: 'The time that it would take on empty roads' },
  distance: { label: 'Distance', hint: 'For its length' },
  junctions: { label: 'Junctions', hint: 'For the junctions and signals that it passes' },
  turns: { label: 'Turns', hint: 'For its left and right turns' },
  laneChanges: { label: 'Lane changes', hint: 'For the changes of lane that it needs' },
  congestion: { label: 'Congestion', hint: 'The delay measured along it, as this driver weighs it', isLive: true },
  redLights: { label: 'Red lights', hint: 'For the signals ahead that are red now', isLive: true },
};

/** What a vehicle's route costs, term by term. */
export function RouteCostSection({ vehicle: { routeCost, routeLength, destinationId } }: { vehicle: VehicleReport }) {
  if (!routeCost) {
    return (
      <Section title="Route" aside={`${formatLength(routeLength)} shown`}>
        <p className="inspector-note">
          {destinationId
            ? 'It has no choice of way to weigh just now.'
            : 'It has no route, so chance settles each fork.'}
        </p>
      </Section>
    );
  }
  const total = Object.values(routeCost).reduce((sum, points) => sum + points, 0);
  const most = Math.max(1, ...Object.values(routeCost));
  return (
    <Section title="Route" aside={`${formatLength(routeLength)} to go`}>
      <div className="route-cost">
        {(Object.keys(TERMS) as (keyof RouteCost)[]).map((term) => {
          const { label, hint, isLive } = TERMS[term];
          const background = isLive ? COLOURS.warning : COLOURS.route;
          return (
            <Readout key={term} label={label} hint={hint}>
              <span className="cost-bar">
                <i style={{ width: `${(100 * routeCost[term]) / most}%`, background }} />
              </span>
              <span className="cost-points">{formatCount(routeCost[term])}</span>
            </Readout>
          );
        })}
        <Readout
          label="Total cost"
          hint={`From the end of this road. ${POINTS_PER_SECOND} points are a second of driving.`}
        >
          <span className="cost-bar muted">points</span>
          <strong className="cost-points">{formatCount(total)}</strong>
        </Readout>
      </div>
      <div className="inspector-actions">
        <CommandButton command={tuneRoutingCommand} text="Tune Routing" tooltip="Change what drivers weigh" />
      </div>
    </Section>
  );
}

/** Explains the routes that the viewport draws for the selected roads or paths. */
export function RoutesSection() {
  const isStopped = !useIsRunning();
  const vehicles = useReadings(({ routes }) => routes?.vehicles);
  return (
    <Section title="Routes" aside={vehicles !== undefined && countOf(vehicles, 'vehicle')}>
      <p className="inspector-note">
        {isStopped
          ? 'Press Play to see the routes that pass here.'
          : 'The blue lines are the routes of all who are here or on their way. A wider one carries more.'}
      </p>
    </Section>
  );
}
