import { Layers } from 'lucide-react';
import { useMemo, type ReactElement } from 'react';
import { recordAt } from '../../app/edits/objects';
import { findWaypoint, refKey } from '../../app/scene/lookup';
import type { ObjectRef, Scene, SceneList } from '../../app/scene/types';
import { HeroInspector } from '../cast/HeroInspector';
import { CueInspector } from '../direction/CueInspector';
import { CuesSection } from '../direction/CuesSection';
import { ClosureInspector, VolumeInspector } from '../direction/PropInspectors';
import { useDocument } from '../document/document';
import { usePanelScene } from '../document/panel-scene';
import { select, useSelection } from '../document/selection';
import { BookmarkInspector, PlayerInspector } from '../eye/EyeInspectors';
import { KINDS } from '../hierarchy/kinds';
import { FolderInspector, HomeSection } from '../order/FolderSections';
import { PropertiesSection } from '../order/PropertiesSection';
import { useTool } from '../tools/tool-state';
import { Button } from '../ui/Button';
import { countOf } from '../ui/format';
import { OverridesSection, VariantInspector } from '../variants/VariantInspector';
import { VariantBanner } from '../variants/VariantNotices';
import { LongestQueue } from '../why/LongestQueue';
import { BackdropInspector } from './BackdropInspector';
import { BuildingInspector } from './BuildingInspector';
import { CrossingInspector } from './CrossingInspector';
import { InspectorHeader, ObjectHeader } from './InspectorHeader';
import { LineInspector } from './LineInspector';
import { NodeInspector } from './NodeInspector';
import { PathInspector } from './PathInspector';
import { RoadInspector } from './RoadInspector';
import { RoadTypeInspector } from './RoadTypeInspector';
import { Section } from './Section';
import { SettingsInspector } from './SettingsInspector';
import { SpawnerInspector } from './SpawnerInspector';
import { StopInspector } from './StopInspector';
import { TerrainInspector } from './TerrainInspector';
import { VehicleInspector } from './VehicleInspector';
import { VehicleTypeInspector } from './VehicleTypeInspector';
import { WaypointInspector } from './WaypointInspector';
import './inspector.css';

export function Inspector() {
  const { objects, vehicle } = useSelection();
  const generation = useDocument((state) => state.generation);
  // Another selection gets fresh controls, so nothing half-typed can land on the wrong object.
  const key = useMemo(() => `${generation} ${vehicle} ${objects.map(refKey)}`, [generation, objects, vehicle]);
  return (
    <div key={key} className="inspector">
      {vehicle === undefined && <VariantBanner />}
      {vehicle !== undefined ? <VehicleInspector id={vehicle} /> : <SelectionInspector objects={objects} />}
      {vehicle === undefined && <OverridesSection objects={objects} />}
    </div>
  );
}

function SelectionInspector({ objects }: { objects: ObjectRef[] }) {
  const scene = usePanelScene();
  const isSculpting = useTool(({ active }) => active === 'terrain');
  if (isSculpting && objects.length === 0) return <TerrainInspector terrain={scene.terrain} />;
  const kinds = [...new Set(objects.map(({ kind }) => kind))];
  if (kinds.length === 0) return <SettingsInspector settings={scene.settings} />;
  const common = (
    <>
      <HomeSection scene={scene} objects={objects} />
      <PropertiesSection scene={scene} objects={objects} />
    </>
  );
  if (kinds.length > 1)
    return (
      <>
        <MixedSelection objects={objects} kinds={kinds} />
        {common}
      </>
    );
  return (
    <>
      <ObjectHeader scene={scene} objects={objects} />
      <LongestQueue objects={objects} />
      {inspectorFor(scene, objects)}
      <CuesSection scene={scene} objects={objects} />
      {common}
    </>
  );
}

function inspectorFor(scene: Scene, objects: ObjectRef[]): ReactElement {
  const records = <List extends SceneList>(list: List) => objects.flatMap(({ id }) => recordAt(scene, list, id) ?? []);
  switch (objects[0].kind) {
    case 'roads':
      return <RoadInspector scene={scene} roads={records('roads')} />;
    case 'nodes':
      return <NodeInspector scene={scene} nodes={records('nodes')} />;
    case 'roadTypes':
      return <RoadTypeInspector scene={scene} types={records('roadTypes')} />;
    case 'paths':
      return <PathInspector scene={scene} paths={records('paths')} />;
    case 'waypoints':
      return <WaypointInspector scene={scene} places={objects.flatMap(({ id }) => findWaypoint(scene, id) ?? [])} />;
    case 'spawners':
      return <SpawnerInspector scene={scene} spawners={records('spawners')} />;
    case 'crossings':
      return <CrossingInspector scene={scene} crossings={records('crossings')} />;
    case 'vehicleTypes':
      return <VehicleTypeInspector pool={scene.vehicleTypes} types={records('vehicleTypes')} />;
    case 'buildings':
      return <BuildingInspector buildings={records('buildings')} />;
    case 'cues':
      return <CueInspector scene={scene} cues={records('cues')} />;
    case 'volumes':
      return <VolumeInspector volumes={records('volumes')} />;
    case 'closures':
      return <ClosureInspector scene={scene} closures={records('closures')} />;
    case 'lines':
      return <LineInspector scene={scene} lines={records('lines')} />;
    case 'stops':
      return <StopInspector scene={scene} stops={records('stops')} />;
    case 'players':
      return <PlayerInspector players={records('players')} />;
    case 'bookmarks':
      return <BookmarkInspector bookmarks={records('bookmarks')} />;
    case 'variants':
      return <VariantInspector scene={scene} variants={records('variants')} />;
    case 'folders':
      return <FolderInspector scene={scene} folders={records('folders')} />;
    case 'heroes':
      return <HeroInspector scene={scene} heroes={records('heroes')} />;
    case 'backdrops':
      return <BackdropInspector backdrops={records('backdrops')} />;
  }
}

function MixedSelection({ objects, kinds }: { objects: ObjectRef[]; kinds: ObjectRef['kind'][] }) {
  return (
    <>
      <InspectorHeader icon={Layers} title={countOf(objects.length, 'Object')} subtitle="Of different kinds" />
      <Section title="Narrow the selection">
        <p className="inspector-note">Objects of one kind can be edited together.</p>
        <div className="inspector-actions">
          {kinds.map((kind) => {
            const some = objects.filter((ref) => ref.kind === kind);
            return (
              <Button key={kind} icon={KINDS[kind].icon} tooltip="Select only these" onClick={() => select(some)}>
                {countOf(some.length, KINDS[kind].name)}
              </Button>
            );
          })}
        </div>
      </Section>
    </>
  );
}
