import { Activity } from 'lucide-react';
import { displayName } from '../../app/scene/lookup';
import { askedRate } from '../../app/scene/rates';
import type { Crossing, ObjectRef, Settings, Spawner } from '../../app/scene/types';
import { useDocument } from '../document/document';
import { select } from '../document/selection';
import { useSimulation } from '../simulation/client';
import { EmptyState } from '../ui/EmptyState';
import { Figure } from '../ui/Figure';
import { formatCount } from '../ui/format';
import { VirtualList } from '../ui/VirtualList';
import { frameObjects } from '../viewport/camera/camera-state';
import { CycleBar } from './CycleBar';
import { SignalState } from './SignalState';
import './traffic.css';

const rowActions = (ref: ObjectRef) => ({
  title: 'Click to select, double-click to frame',
  onClick: () => select([ref]),
  onDoubleClick: () => frameObjects([ref]),
});

export function TrafficPanel() {
  const spawners = useDocument(({ scene }) => scene.spawners);
  const crossings = useDocument(({ scene }) => scene.crossings);
  const settings = useDocument(({ scene }) => scene.settings);
  if (spawners.length + crossings.length + settings.ambientVehicles === 0) {
    return (
      <EmptyState icon={Activity} title="No traffic yet">
        Put a spawner on a path with <kbd>V</kbd>, then press Play.
      </EmptyState>
    );
  }
  const spawnerHeading = (
    <div className="list-row traffic-heading">
      <span className="traffic-name">Spawner</span>
      <span className="traffic-rate">Asked</span>
      <span className="traffic-rate">Achieved</span>
    </div>
  );
  return (
    <div className="traffic">
      <Totals />
      {spawners.length > 0 && (
        <VirtualList label="Spawner rates" items={spawners} heading={spawnerHeading}>
          {(spawner) => <SpawnerRow spawner={spawner} settings={settings} />}
        </VirtualList>
      )}
      {crossings.length > 0 && (
        <VirtualList label="Signals" items={crossings} heading={<div className="list-row traffic-heading">Signal</div>}>
          {(crossing) => <SignalRow crossing={crossing} />}
        </VirtualList>
      )}
    </div>
  );
}

function Totals() {
  const totals = useSimulation(({ report }) => report?.totals);
  return (
    <div className="traffic-totals">
      <Figure label="On the road" hint="Vehicles driving now" value={totals?.active} />
      <Figure label="Mean delay" hint="Time that each vehicle has lost against an empty road" value={totals?.meanDelay.toFixed(1)} unit="s" />
      <Figure label="Spawned" hint="Vehicles that have set out" value={totals?.spawned} />
      <Figure label="Arrived" hint="Vehicles that have finished their trip" value={totals?.arrived} />
      <Figure label="Removed" hint="Vehicles taken off the road before they could arrive" value={totals?.removed} warning={Boolean(totals?.removed)} />
    </div>
  );
}

function SpawnerRow({ spawner, settings }: { spawner: Spawner; settings: Settings }) {
  const live = useSimulation(({ report }) => report?.spawners.find(({ spawnerId }) => spawnerId === spawner.id));
  return (
    <button className="list-row" {...rowActions({ kind: 'spawners', id: spawner.id })}>
      <span className="traffic-name truncated">{displayName(spawner)}</span>
      {live && live.waiting > 0 && <small className="traffic-waiting">{formatCount(live.waiting)} waiting</small>}
      <Rate perMinute={askedRate(spawner, settings)} />
      <Rate perMinute={live?.achievedRate} />
    </button>
  );
}

function Rate({ perMinute }: { perMinute: number | undefined }) {
  return (
    <span className="traffic-rate">
      {perMinute?.toFixed(1) ?? '–'}
      {perMinute !== undefined && <small className="muted"> /min</small>}
    </span>
  );
}

function SignalRow({ crossing }: { crossing: Crossing }) {
  return (
    <button className="list-row signal-row" {...rowActions({ kind: 'crossings', id: crossing.id })}>
      <span className="traffic-name truncated">{displayName(crossing)}</span>
      <CycleBar crossing={crossing} />
      <SignalState crossing={crossing} />
    </button>
  );
}
