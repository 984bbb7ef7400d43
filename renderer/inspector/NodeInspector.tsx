import { RotateCcw } from 'lucide-react';
import { hasHandSetLanes, resetLanes } from '../../app/edits/junctions';
import { placeNodes, movedOverGround } from '../../app/edits/roads/move';
import { layMovedRoads } from '../../app/edits/roads/relay';
import { signalSite } from '../../app/edits/signal-sites';
import { junctionOf } from '../../app/network/layout';
import { controlOf } from '../../app/network/roads/control';
import { countTracks } from '../../app/network/roads/tracks';
import type { Junction } from '../../app/network/roads/types';
import { LIMITS } from '../../app/scene/limits';
import { findById, roadsAt } from '../../app/scene/lookup';
import type { Point, RoadNode, Scene } from '../../app/scene/types';
import { CommandButton } from '../commands/CommandButton';
import { edit } from '../document/document';
import { lanesToolCommand } from '../tools/commands';
import { roadCommands } from '../tools/road-commands';
import { Button } from '../ui/Button';
import { countOf } from '../ui/format';
import { ActionsSection } from './ActionsSection';
import { ArmsSection, TurnTable } from './ArmsSection';
import { RailNodeSection } from './RailSections';
import { describeRecords } from './fields/describe';
import { MIXED, shared, type Field } from './fields/field';
import { Fields } from './fields/Fields';
import { withinLength } from './length-limit';
import { ObjectLinks } from './ObjectLink';
import { Readout, Section } from './Section';
import { SignalSection } from './SignalSection';
import { crosswalksField } from './pedestrian-fields';

const CONTROL_NAMES = {
  signal: 'Signal',
  priority: 'Priority',
  stop: 'All-way stop',
  'first-come': 'First come, first served',
};
const AUTO_OUTCOMES = { ...CONTROL_NAMES, 'first-come': 'First come', none: 'None needed' };

interface NodeProps {
  scene: Scene;
  nodes: RoadNode[];
}

export function NodeInspector({ scene, nodes }: NodeProps) {
  const junctions = new Map(nodes.map(({ id }) => [id, junctionOf(scene, id)]));
  const meetings = nodes.filter(({ id }) => (junctions.get(id)?.arms.length ?? 0) > 1);
  const onTracks = meetings.filter(({ id }) => countTracks(junctions.get(id)!) > 0);
  const deadEnds = nodes.filter(({ id }) => junctions.get(id)?.arms.length === 1);
  const sites = nodes.flatMap(({ id }) => signalSite(scene, { kind: 'nodes', id }) ?? []);
  const only = nodes.length === 1 ? junctions.get(nodes[0].id) : undefined;
  const isJoint = only?.arms.length === 2 && roadsAt(scene, nodes[0].id).length === 2;
  const spawners = nodes.length === 1 ? scene.spawners.filter(({ on }) => on === nodes[0].id) : [];
  return (
    <>
      {onTracks.length > 0 && <RailNodeSection scene={scene} nodes={onTracks} only={only} />}
      {meetings.length > 0 && onTracks.length === 0 && (
        <Section
          title={isJoint ? 'Joint' : 'Junction'}
          aside={isJoint ? 'Deleting it heals the road' : only && countOf(only.arms.length, 'arm')}
        >
          <Fields fields={[controlField(meetings, junctions), crosswalksField(meetings, junctions)]} />
        </Section>
      )}
      {sites.length > 0 && sites.length === meetings.length && <SignalSection sites={sites} />}
      {only && <ArmsSection node={nodes[0]} junction={only} />}
      {meetings.length > 0 && <LanesSection nodes={meetings} only={only} />}
      {deadEnds.length > 0 && (
        <Section title="Dead end">
          <Fields fields={[edgeField(deadEnds)]} />
        </Section>
      )}
      <Section title="Placement">
        <Fields fields={placementFields(nodes)} />
        {spawners.length > 0 && (
          <Readout label="Spawners" hint="They put vehicles on the road here">
            <ObjectLinks kind="spawners" records={spawners} />
          </Readout>
        )}
      </Section>
      <ActionsSection commands={roadCommands} />
    </>
  );
}

function controlField(nodes: RoadNode[], junctions: Map<string, Junction | undefined>): Field {
  const outcome = shared(nodes, (node) => controlOf({ ...node, control: 'auto' }, junctions.get(node.id)!.arms));
  return describeRecords('nodes', nodes).choice(
    'control',
    { label: 'Control', hint: 'Who goes first. Auto chooses from the roads that meet here.' },
    { auto: outcome === MIXED ? 'Auto' : `Auto (${AUTO_OUTCOMES[outcome]})`, ...CONTROL_NAMES },
  );
}

const edgeField = (nodes: RoadNode[]): Field =>
  describeRecords('nodes', nodes).flag('isEdge', {
    label: 'Edge of the map',
    hint: 'The road goes on beyond the scene. If any dead end is an edge, ambient traffic enters and leaves only at edges.',
  });

function LanesSection({ nodes, only }: { nodes: RoadNode[]; only: Junction | undefined }) {
  const handSet = nodes.reduce((sum, { connections = [] }) => sum + connections.length, 0);
  const reset = () => edit('Reset Lanes', (scene) => describeRecords('nodes', nodes).update(scene, resetLanes));
  return (
    <Section title="Turns" aside={handSet > 0 ? `${countOf(handSet, 'lane')} set by hand` : 'Lanes are generated'}>
      {only && <TurnTable node={nodes[0]} junction={only} />}
      <div className="inspector-actions">
        {only && (
          <CommandButton command={lanesToolCommand} text="Connect Lanes" tooltip="Choose which lane leads to which" />
        )}
        <Button
          icon={RotateCcw}
          tooltip="Drop all hand-set lanes and banned turns"
          disabled={!nodes.some(hasHandSetLanes)}
          onClick={reset}
        >
          Reset Lanes
        </Button>
      </div>
    </Section>
  );
}

/** Nodes move as they do when dragged: over the ground, with their roads following. */
function placementFields(nodes: RoadNode[]): Field[] {
  const field = describeRecords('nodes', nodes);
  const move = (scene: Scene, placeOf: (node: RoadNode) => Point) => {
    const before = nodes.map(({ id }) => findById(scene.nodes, id)!);
    const moved = before.map((node) => movedOverGround(scene, node, placeOf(node)));
    return withinLength(layMovedRoads(scene, placeNodes(scene, moved)));
  };
  return [
    {
      ...field.position(({ position }) => position),
      write: (scene, value, part) => move(scene, ({ position }) => ({ ...position, ['xyz'[part]]: value })),
    },
    {
      ...field.number('elevation', {
        label: 'Elevation',
        hint: 'Its height above the ground: a bridge or a ramp above 0, a tunnel below',
        bounds: LIMITS.elevation,
        unit: 'm',
        step: 0.5,
      }),
      values: [shared(nodes, ({ elevation = 0 }) => elevation)],
      write: (scene, value) =>
        move(scene, ({ position, elevation = 0 }) => ({ ...position, y: position.y - elevation + Number(value) })),
    },
  ];
}
