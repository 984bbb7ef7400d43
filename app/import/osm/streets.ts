// Turns OpenStreetMap's elements into a street map.
import { driveSide, roadSpeedUnit } from '@rapideditor/country-coder';
import { count, ImportError } from '../street-map';
import type { ImportOptions, MapNode, MapWay, StreetMap, Tally } from '../street-map';
import { buildingsOf } from './buildings';
import type { OsmFile, OsmNode, Tags } from './elements';
import { middleOf, projectionAround } from './projection';
import { restrictionsOf } from './restrictions';
import { isRoad, roadOf, whyLeftOut } from './way-tags';

export const OSM_CREDIT = '© OpenStreetMap contributors, under the Open Database License (openstreetmap.org/copyright)';

export function streetMapOf(file: OsmFile, options: ImportOptions): StreetMap {
  const leftOut: Tally = new Map();
  // By id, so that the order of the file changes nothing.
  const ways = [...file.ways].sort(([a], [b]) => a - b);
  const roads = ways.filter(([, { tags }]) => isRoad(tags));
  for (const reason of ways.flatMap(([, { tags }]) => (tags && whyLeftOut(tags)) ?? [])) count(leftOut, reason);
  const onRoads = roads.flatMap(([, { refs }]) => refs.flatMap((id) => file.nodes.get(id) ?? []));
  if (roads.length === 0) throw new ImportError('the map has no roads for cars');
  if (onRoads.length === 0)
    throw new ImportError('the file lists roads but not their nodes; in Overpass, add (._;>;); before out');

  const middle = middleOf(onRoads);
  const project = projectionAround(middle);
  const drivingSide = options.drivingSide ?? (driveSide([middle.lon, middle.lat]) === 'left' ? 'left' : 'right');
  const country = { keepsLeft: drivingSide === 'left', usesMiles: roadSpeedUnit([middle.lon, middle.lat]) === 'mph' };
  const isOutside = ({ lat, lon }: OsmNode) =>
    file.bounds.length > 0 &&
    file.bounds.every(({ south, west, north, east }) => lat <= south || lat >= north || lon <= west || lon >= east);

  const nodes = new Map<number, MapNode>();
  function nodeOf(id: number): MapNode {
    const node = file.nodes.get(id)!;
    if (!nodes.has(id))
      nodes.set(id, { ...project(node), isEdge: isOutside(node) || undefined, ...(node.tags && marksOf(node.tags)) });
    return nodes.get(id)!;
  }

  const pieces = new Map<number, MapWay[]>();
  for (const [id, { refs, tags }] of roads) {
    const runs: MapNode[][] = [[]];
    refs.forEach((ref, index) => {
      if (!file.nodes.has(ref)) return void runs.push([]);
      const node = nodeOf(ref);
      if ([refs[index - 1], refs[index + 1]].some((next) => next !== undefined && !file.nodes.has(next)))
        node.isEdge = true;
      runs.at(-1)!.push(node);
    });
    if (runs.length > 1) count(leftOut, 'ends of roads whose nodes the file lacks');
    const road = roadOf(tags!, country);
    pieces.set(
      id,
      runs.filter((run) => run.length > 1).map((run) => ({ ...road, nodes: run })),
    );
  }
  return {
    drivingSide,
    credit: OSM_CREDIT,
    ways: [...pieces.values()].flat(),
    restrictions: restrictionsOf(file, pieces, nodes, leftOut),
    connections: [],
    buildings: buildingsOf(file, project, leftOut),
    leftOut,
  };
}

function marksOf(tags: Tags): Partial<MapNode> {
  const { highway, crossing } = tags;
  const direction = tags['traffic_signals:direction'] ?? tags.direction;
  const faces = direction === 'forward' || direction === 'backward' ? direction : undefined;
  const isCrosswalk = crossing === 'traffic_signals' || /^(pedestrian_)?crossing/.test(tags.traffic_signals ?? '');
  if (highway === 'traffic_signals' && /^(blinker|emergency|ramp_meter)/.test(tags.traffic_signals ?? '')) return {};
  if (highway === 'traffic_signals' || isCrosswalk) return { control: 'signal', isCrosswalk };
  if (highway === 'stop')
    return { sign: { kind: 'stop', faces }, ...(tags.stop === 'minor' && { control: 'priority' }) };
  if (highway === 'give_way') return { sign: { kind: 'give-way', faces } };
  if (highway === 'mini_roundabout') return { control: 'first-come' };
  return highway === 'turning_circle' || tags.noexit === 'yes' ? { isEdge: false } : {};
}
