import { ChartLine } from 'lucide-react';
import { useState } from 'react';
import { useDocument } from '../document/document';
import { usePanelScene } from '../document/panel-scene';
import { nameOf } from '../hierarchy/kinds';
import { useIsRunning } from '../simulation/client';
import { useInterest } from '../simulation/interest';
import { useReadings } from '../simulation/readings';
import { Button } from '../ui/Button';
import { EmptyState } from '../ui/EmptyState';
import { countOf } from '../ui/format';
import { CHARTS } from './series';
import { TimeChart } from './TimeChart';
import './charts.css';

export function ChartsPanel() {
  const isStopped = !useIsRunning();
  const { objects } = useInterest(({ measured }) => measured);
  const [followsSelection, setFollowsSelection] = useState(true);
  const isOfSelection = followsSelection && objects.length > 0;
  const history = useReadings((readings) => (isOfSelection ? readings.selectionHistory : readings.sceneHistory));
  const name = useDocument(({ scene }) =>
    objects.length === 1 ? nameOf(scene, objects[0]) : countOf(objects.length, 'object'),
  );
  const scene = usePanelScene();
  // A town's own charts come first, since a narrow panel scrolls the last ones out of sight.
  const charts = [
    ...CHARTS.filter(({ isFor }) => !isOfSelection && isFor?.(scene)),
    ...CHARTS.filter(({ isFor }) => !isFor),
  ];
  if (isStopped) {
    return (
      <EmptyState icon={ChartLine} title="Press Play to chart the traffic">
        Vehicles, delay and throughput, for the scene or for what you select.
      </EmptyState>
    );
  }
  return (
    <div className="charts">
      <div className="charts-scope" role="group" aria-label="What is charted">
        <Button
          variant="quiet"
          tooltip="Chart all the traffic, whatever is selected"
          aria-pressed={!isOfSelection}
          onClick={() => setFollowsSelection(false)}
        >
          Scene
        </Button>
        <Button
          variant="quiet"
          tooltip="Chart the selection, from when it was selected"
          aria-pressed={isOfSelection}
          disabled={objects.length === 0}
          onClick={() => setFollowsSelection(true)}
        >
          Selection
        </Button>
        {objects.length > 0 ? (
          <p className="muted truncated" title={name}>
            {name}
          </p>
        ) : (
          <p className="muted">Select a road, junction, path, crossing or spawner</p>
        )}
      </div>
      {charts.map((chart) => (
        <TimeChart key={chart.title} chart={chart} history={history} />
      ))}
    </div>
  );
}
