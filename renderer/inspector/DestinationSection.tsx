import { X } from 'lucide-react';
import { compassPoint } from '../../app/edits/arms';
import { setDestination } from '../../app/edits/spawners';
import { groundDistance, minus } from '../../app/maths/vectors';
import { displayName, armIdsOf, findById } from '../../app/scene/lookup';
import type { RoadNode, Scene, Spawner } from '../../app/scene/types';
import { CommandButton } from '../commands/CommandButton';
import { edit } from '../document/document';
import { destinationsCommand } from '../tools/road-commands';
import { IconButton } from '../ui/IconButton';
import { Tooltip } from '../ui/Tooltip';
import { ObjectLink } from './ObjectLink';
import { Section } from './Section';
import './roads.css';

export function DestinationSection({
  scene,
  spawners,
  onFoot,
}: {
  scene: Scene;
  spawners: Spawner[];
  onFoot: boolean;
}) {
  const listed = new Set(spawners.flatMap(({ to = [] }) => to));
  const isEverywhere = (id: string) => spawners.every(({ to }) => to?.includes(id));
  const home = spawners.length === 1 ? findById(scene.nodes, spawners[0].on) : undefined;
  // Most nodes have no name of their own, so each is also told by where it lies.
  const whereabouts = ({ position }: RoadNode) =>
    home && `${groundDistance(position, home.position).toFixed(0)} m ${compassPoint(minus(position, home.position))}`;
  const setListed = (label: string, id: string, isListed: boolean) =>
    edit(label, (start) =>
      setDestination(
        start,
        spawners.map((spawner) => spawner.id),
        id,
        isListed,
      ),
    );
  const options = (label: string, suits: (arms: number, node: RoadNode) => boolean) => {
    const nodes = scene.nodes.filter(
      (node) => node !== home && !isEverywhere(node.id) && suits(armIdsOf(scene, node.id).length, node),
    );
    return (
      nodes.length > 0 && (
        <optgroup label={label}>
          {nodes.map((node) => (
            <option key={node.id} value={node.id}>
              {[displayName(node), whereabouts(node)].filter(Boolean).join(' · ')}
            </option>
          ))}
        </optgroup>
      )
    );
  };
  const anywhere = !onFoot
    ? 'Any dead end'
    : findById(scene.nodes, spawners[0].on)
      ? 'Anywhere near'
      : "The footpath's end";
  return (
    <Section
      title="Destinations"
      aside={listed.size === 0 ? anywhere : `One is drawn for each ${onFoot ? 'person' : 'vehicle'}`}
    >
      {[...listed].map((id) => {
        const node = findById(scene.nodes, id)!;
        return (
          <div key={id} className="field-control arm-line">
            <ObjectLink object={{ kind: 'nodes', id }} />
            <small className="muted">{isEverywhere(id) ? whereabouts(node) : 'Some of them'}</small>
            <IconButton
              icon={X}
              size={13}
              label={`Remove ${displayName(node)} from the destinations`}
              onClick={() => setListed('Remove Destination', id, false)}
            />
          </div>
        );
      })}
      <div className="field-control add-destination">
        <Tooltip label="With destinations of its own, a spawner sends its traffic only to those">
          <select
            className="select add-select"
            aria-label="Add a destination"
            value=""
            onChange={({ target }) => setListed('Add Destination', target.value, true)}
          >
            <option value="" disabled>
              Add a destination…
            </option>
            {options('Dead ends', (arms) => arms === 1)}
            {options('Junctions', (arms, { name }) => arms > 2 || (arms === 2 && Boolean(name)))}
          </select>
        </Tooltip>
        <CommandButton command={destinationsCommand} text="Pick" tooltip="Click destinations in the Scene panel" />
      </div>
    </Section>
  );
}
