import { Activity } from 'lucide-react';
import { useMemo } from 'react';
import { signalledJunctions } from '../../app/network/layout';
import { displayName, findById } from '../../app/scene/lookup';
import { askedRate } from '../../app/scene/rates';
import type { ObjectRef, Scene, Settings, Signal, Spawner } from '../../app/scene/types';
import { CommandButton } from '../commands/CommandButton';
import { usePanelScene } from '../document/panel-scene';
import { select } from '../document/selection';
import { optimiseAllCommand } from '../optimise/commands';
import { useSimulation } from '../simulation/client';
import { EmptyState } from '../ui/EmptyState';
import { Figure } from '../ui/Figure';
import { formatCount } from '../ui/format';
import { VirtualList } from '../ui/VirtualList';
import { frameObjects } from '../viewport/camera/camera-state';
import { CycleBar } from './CycleBar';
import { Removals } from './Removals';
import { SignalState } from './SignalState';
import { WorstJams } from './WorstJams';
import './traffic.css';

const rowActions = (ref: ObjectRef) => ({
  title: 'Click to select, double-click to frame',
  onClick: () => select([ref]),
  onDoubleClick: () => frameObjects([ref]),
});

interface Listed {
  object: ObjectRef;
  name: string;
  signal: Signal;
}

function signalsOf(scene: Scene): Listed[] {
  const junctions = signalledJunctions(scene).flatMap(({ id, signal }) =>
    signal ? { ...findById(scene.nodes, id)!, signal } : [],
  );
  const listed = (kind: ObjectRef['kind'], record: { id: string; signal: Signal }) => ({
    object: { kind, id: record.id },
    name: displayName(record),
    signal: record.signal,
  });
  return [
    ...scene.crossings.map((crossing) => listed('crossings', crossing)),
    ...junctions.map((node) => listed('nodes', node)),
  ];
}

export function TrafficPanel() {
  const scene = usePanelScene();
  const signals = useMemo(() => signalsOf(scene), [scene]);
  const { spawners, settings } = scene;
  if (spawners.length + signals.length + settings.ambientVehicles === 0) {
    return (
      <EmptyState icon={Activity} title="No traffic yet">
        Raise the toolbar&apos;s Ambient slider, or place a spawner with <kbd>V</kbd>, then press Play.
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
  const signalHeading = (
    <div className="list-row traffic-heading">
      <span>Signal</span>
      <CommandButton
        command={optimiseAllCommand}
        text="Optimise All"
        variant="quiet"
        tooltip="Find the cycles, greens and offsets that suit the traffic"
      />
    </div>
  );
  return (
    <div className="traffic">
      <TotalFigures />
      <WorstJams />
      {spawners.length > 0 && (
        <VirtualList label="Spawner rates" items={spawners} heading={spawnerHeading}>
          {(spawner) => <SpawnerRow spawner={spawner} settings={settings} />}
        </VirtualList>
      )}
      {signals.length > 0 && (
        <VirtualList label="Signals" items={signals} heading={signalHeading}>
          {(listed) => <SignalRow {...listed} />}
        </VirtualList>
      )}
      <Removals />
    </div>
  );
}

function TotalFigures() {
  const totals = useSimulation(({ report }) => report?.totals);
  return (
    <div className="traffic-totals">
      <Figure label="On the road" hint="Vehicles driving now" value={totals?.active} />
      <Figure
        label="Mean delay"
        hint="Time that each vehicle has lost against an empty road"
        value={totals?.meanDelay.toFixed(1)}
        unit="s"
      />
      <Figure label="Spawned" hint="Vehicles that have set out" value={totals?.spawned} />
      <Figure label="Arrived" hint="Vehicles that have finished their trip" value={totals?.arrived} />
      <Figure
        label="Removed"
        hint="Vehicles taken off the road before they could arrive"
        value={totals?.removed}
        warning={Boolean(totals?.removed)}
      />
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

function SignalRow({ object, name, signal }: Listed) {
  return (
    <button className="list-row signal-row" {...rowActions(object)}>
      <span className="traffic-name truncated">{name}</span>
      <CycleBar id={object.id} signal={signal} />
      <SignalState id={object.id} />
    </button>
  );
}
