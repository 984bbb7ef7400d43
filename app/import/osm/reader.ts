// Collects an OpenStreetMap file's elements, which may come in any order, and keeps only what a scene can use.
import { MAP_LIMITS } from '../../scene/limits';
import { ImportError, type ImportOptions, type MapReader } from '../street-map';
import type { OsmFile, OsmRelation, OsmWay, Tags } from './elements';
import { streetMapOf } from './streets';

export function osmReader(options: ImportOptions): MapReader {
  const file: OsmFile = { bounds: [], nodes: new Map(), ways: new Map(), relations: new Map() };
  let element: { tags?: Tags; refs?: OsmWay['refs']; members?: OsmRelation['members'] } | undefined;
  let isWritten = true;

  function begin<Element extends typeof element>(list: Map<number, Element>, at: Tags, make: () => Element): void {
    // JOSM keeps what was deleted in the file until it is uploaded.
    const isGone = at.action === 'delete' || at.visible === 'false';
    const id = numberIn(at, 'id');
    if (isGone) list.delete(id);
    else list.set(id, make());
    element = list.get(id);
  }

  return {
    open(name, at) {
      if (name === 'node') {
        begin(file.nodes, at, () => ({ ...positionIn(at), tags: file.nodes.get(Number(at.id))?.tags }));
      } else if (name === 'way') {
        // Overpass may list a way again, bare, as a member of a relation.
        begin(file.ways, at, () => ({ refs: [], tags: file.ways.get(Number(at.id))?.tags }));
      } else if (name === 'relation') begin(file.relations, at, () => ({ members: [] }));
      else if (name === 'tag' && element) (element.tags ??= Object.create(null) as Tags)[at.k] = at.v;
      else if (name === 'nd' && element?.refs) {
        const id = numberIn(at, 'ref');
        element.refs.push(id);
        // Overpass's `out geom` gives positions here.
        if (at.lat !== undefined && !file.nodes.has(id)) file.nodes.set(id, positionIn(at));
      } else if (name === 'member') element?.members?.push({ type: at.type, ref: numberIn(at, 'ref'), role: at.role });
      else if (name === 'bounds' && !element) {
        const [south, west, north, east] = ['minlat', 'minlon', 'maxlat', 'maxlon'].map((key) => numberIn(at, key));
        file.bounds.push({ south, west, north, east });
      } else if (name === 'remark') isWritten = false;
      if (file.nodes.size + file.ways.size + file.relations.size > MAP_LIMITS.elements)
        throw new ImportError(`more than ${MAP_LIMITS.elements / 1e6} million elements; cut out a smaller area`);
    },
    close(name) {
      if (name === 'node' || name === 'way' || name === 'relation') element = undefined;
    },
    finish() {
      if (!isWritten)
        throw new ImportError(
          'Overpass stopped before the map was complete (see its <remark>); ask for a smaller area',
        );
      return streetMapOf(file, options);
    },
  };
}

function positionIn(at: Tags): { lat: number; lon: number } {
  return { lat: numberIn(at, 'lat', 90), lon: numberIn(at, 'lon', 180) };
}

function numberIn(attributes: Tags, key: string, largest = Number.MAX_SAFE_INTEGER): number {
  const text = attributes[key];
  if (!text?.trim()) throw new ImportError(`"${key}" is missing`);
  const value = Number(text);
  if (!(Math.abs(value) <= largest)) throw new ImportError(`${key}="${text.slice(0, 40)}" is not a valid ${key}`);
  return value;
}
