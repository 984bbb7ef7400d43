// Reads a SUMO network (.net.xml).
import { OSM_CREDIT } from '../osm/streets';
import { ImportError, type MapReader, type StreetMap, type Tally } from '../street-map';
import { fitOutJunctions } from './junctions';
import { drivenEdge } from './lanes';
import { Network } from './network';
import { pairEdges } from './streets';
import { waysOf } from './ways';

export function sumoReader(): MapReader {
  const network = new Network();
  let namesOsm = false;
  return {
    open: (name, attributes) => network.take(name, attributes),
    // The file opens with a comment that lists what it was made from.
    comment: (text) => void (namesOsm ||= /<osm-files\b|openstreetmap/i.test(text)),
    finish: () => streetMapOf(network, namesOsm),
  };
}

function streetMapOf(network: Network, namesOsm: boolean): StreetMap {
  const leftOut: Tally = new Map();
  const edges = network.edges.flatMap((edge) => drivenEdge(edge, leftOut) ?? []);
  if (edges.length === 0) throw new ImportError('the network has no edge that cars may use');
  for (const { id, from, to } of edges) {
    const missing = [from, to].find((end) => !network.junctions.has(end));
    if (missing !== undefined)
      throw new ImportError(`the edge "${id}" ends at "${missing}", but there is no such junction`);
  }
  const ways = waysOf(
    pairEdges(edges, ({ id }) => network.roundaboutEdges.has(id)),
    network,
  );
  const isFromOsm = namesOsm || network.edges.some(({ type }) => type.startsWith('highway.'));
  return {
    drivingSide: network.isLeftHand ? 'left' : 'right',
    credit: isFromOsm ? OSM_CREDIT : undefined,
    ways: ways.ways,
    restrictions: [],
    connections: fitOutJunctions(ways, network, leftOut),
    buildings: [],
    leftOut,
  };
}
