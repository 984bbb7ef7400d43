import { pointAt } from '../../../app/network/curve';
import { layoutScene } from '../../../app/network/layout';
import { spawnerPosition } from '../../../app/picking/pick-object';
import { findById } from '../../../app/scene/lookup';
import { askedRate } from '../../../app/scene/rates';
import { useDocument } from '../../document/document';
import { useSelection } from '../../document/selection';
import { formatSpeed, usePreferences } from '../../preferences/preferences';
import { ProblemMarkers } from '../../problems/ProblemMarkers';
import { useIsRunning, useSimulation } from '../../simulation/client';
import { useInterest } from '../../simulation/interest';
import { FullPlaces } from '../../town/FullPlaces';
import { ChainOverlay } from '../../why/ChainOverlay';
import { isHeldUp } from '../../why/words';
import { drawnPosition } from '../vehicles/drawn';
import { useWatched } from '../vehicles/use-watched';
import { Countdowns } from './Countdowns';
import { Label } from './Label';
import { Removals } from './Removals';

const MOST_SPAWNER_LABELS = 16;

export function Labels() {
  const running = useIsRunning();
  // Countdowns would cover the junctions' approaches, where an overlay has most to show.
  const hasOverlay = useInterest(({ overlay }) => overlay !== undefined);
  return (
    <div className="viewport-labels">
      {running && !hasOverlay && <Countdowns />}
      <ProblemMarkers />
      {running && <Removals />}
      {running && <FullPlaces />}
      <VehicleSpeed />
      <ChainOverlay />
    </div>
  );
}

/** A layer of their own, over the lines that the tools draw from a selected spawner. */
export function SpawnerRates() {
  const selected = useSelection(({ objects }) => objects);
  const spawners = selected.filter(({ kind }) => kind === 'spawners').slice(0, MOST_SPAWNER_LABELS);
  return (
    <div className="viewport-labels">
      {spawners.map(({ id }) => (
        <SpawnerRate key={id} id={id} />
      ))}
    </div>
  );
}

function SpawnerRate({ id }: { id: string }) {
  const scene = useDocument((document) => document.scene);
  const achieved = useSimulation(({ report }) =>
    report?.spawners.find(({ spawnerId }) => spawnerId === id)?.achievedRate?.toFixed(1),
  );
  const spawner = findById(scene.spawners, id);
  const { lanes, firstLaneOfPath } = layoutScene(scene);
  const lane = spawner && firstLaneOfPath.get(spawner.on);
  const place = lane === undefined ? spawner && spawnerPosition(scene, spawner) : pointAt(lanes[lane].curve, 0);
  if (!spawner || spawner.hidden || !place) return null;
  return (
    <Label at={() => place} above={6}>
      {askedRate(spawner, scene.settings).toFixed(1)}/min <small>asked</small>
      {achieved && (
        <>
          {achieved}/min <small>achieved</small>
        </>
      )}
    </Label>
  );
}

function VehicleSpeed() {
  const watched = useWatched();
  const unit = usePreferences(({ speedUnit }) => speedUnit);
  const type = useDocument(({ scene }) => watched && findById(scene.vehicleTypes, watched.typeId));
  // It would cover the chain of waiting.
  if (!watched || isHeldUp(watched.why)) return null;
  return (
    <Label at={() => drawnPosition(watched.id)} above={(type?.height ?? 0) + 1}>
      {formatSpeed(watched.speed, unit)} <small>looks {watched.lookAhead.toFixed(0)} m ahead</small>
    </Label>
  );
}
