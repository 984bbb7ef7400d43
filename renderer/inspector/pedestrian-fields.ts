import { assign } from '../../app/edits/objects';
import { setFootpaths, setSpawnsPedestrians } from '../../app/edits/pedestrians';
import type { Junction } from '../../app/network/roads/types';
import type { Path, RoadNode, Spawner } from '../../app/scene/types';
import { describeRecords } from './fields/describe';
import { shared, type Field } from './fields/field';

const idsOf = (records: { id: string }[]) => records.map(({ id }) => id);

export const footpathField = (paths: Path[]): Field => ({
  label: 'Footpath',
  hint: 'For people on foot. Its ends join nearby sidewalks, and it gets a crosswalk where it runs across traffic.',
  control: { kind: 'toggle' },
  values: [shared(paths, ({ footpath = false }) => footpath)],
  write: (scene, value) => setFootpaths(scene, idsOf(paths), value === true),
});

export const makesField = (spawners: Spawner[]): Field => ({
  label: 'Makes',
  hint: 'Vehicles drive off along the road; pedestrians set out on its sidewalks',
  control: { kind: 'choice', options: { vehicles: 'Vehicles', pedestrians: 'Pedestrians' } },
  values: [shared(spawners, ({ pedestrians }) => (pedestrians ? 'pedestrians' : 'vehicles'))],
  write: (scene, value) => setSpawnsPedestrians(scene, idsOf(spawners), value === 'pedestrians'),
});

/** A joint has none unless asked, and a junction has those that its sidewalks call for. */
export function crosswalksField(nodes: RoadNode[], junctions: Map<string, Junction | undefined>): Field {
  const { flag, update } = describeRecords('nodes', nodes);
  const isJoint = ({ id }: RoadNode) => junctions.get(id)!.arms.length === 2;
  if (nodes.every(isJoint)) {
    return flag('crosswalks', {
      label: 'Crosswalk',
      hint: 'People cross the road here, and drivers stop for them. Make the control a signal for a light.',
    });
  }
  return {
    label: 'Crosswalks',
    hint: 'Where people may cross at this junction',
    control: { kind: 'choice', options: { auto: 'Between sidewalks', true: 'On every arm', false: 'None' } },
    values: [shared(nodes, ({ crosswalks = 'auto' }) => String(crosswalks))],
    write: (scene, value) =>
      update(scene, (node) => assign(node, 'crosswalks', value === 'auto' ? undefined : value === 'true')),
  };
}
