// Buildings, from closed ways and from the outer rings of multipolygons. Courtyards are filled in.
import { addTo } from '../../maths/lists';
import { count, type MapBuilding, type Place, type Tally } from '../street-map';
import { taggedUse } from './building-uses';
import type { OsmFile, OsmNode, Tags } from './elements';

const STOREY = 3;
const FOOT = 0.3048;
const USUAL_HEIGHTS: [RegExp, number][] = [
  [/^(garages?|shed|hut|carport|kiosk|roof|greenhouse|service|cabin)$/, 3],
  [/^(house|detached|semidetached_house|bungalow|farm|barn|terrace)$/, 6],
  [/^(apartments|office|hotel|hospital|university|dormitory)$/, 15],
  [/^(church|cathedral|mosque|temple)$/, 18],
];
const USUAL_HEIGHT = 8;

const isBuilding = (tags: Tags | undefined): tags is Tags =>
  !!tags?.building && tags.building !== 'no' && tags.location !== 'underground';

export function buildingsOf(file: OsmFile, project: (node: OsmNode) => Place, leftOut: Tally): MapBuilding[] {
  const byId = <Element>(list: Map<number, Element>) => [...list].sort(([a], [b]) => a - b).map(([, each]) => each);
  const shapes = byId(file.ways).flatMap(({ tags, refs }) => (isBuilding(tags) ? [{ tags, refs }] : []));
  for (const { tags, members } of byId(file.relations)) {
    if (!isBuilding(tags) || tags.type !== 'multipolygon') continue;
    const outer = members.filter(({ type, role }) => type === 'way' && role !== 'inner');
    const lines = outer.map(({ ref }) => file.ways.get(ref)).filter((way) => !isBuilding(way?.tags));
    for (const refs of ringsOf(lines.map((way) => way?.refs ?? []))) shapes.push({ tags, refs });
  }
  return shapes.flatMap(({ tags, refs }) => {
    if (refs.length > 3 && refs[0] === refs.at(-1) && refs.every((id) => file.nodes.has(id))) {
      const outline = refs.slice(1).map((id) => project(file.nodes.get(id)!));
      return [{ name: tags.name, outline, height: heightOf(tags), use: taggedUse(tags) }];
    }
    count(leftOut, 'buildings whose outline is incomplete');
    return [];
  });
}

/** Joins lines end to end. One that finds no way to close is returned open. */
function ringsOf(lines: number[][]): number[][] {
  const unused = new Set(lines);
  const endingAt = new Map<number | undefined, number[][]>();
  for (const line of lines) for (const end of [line[0], line.at(-1)]) addTo(endingAt, end, line);
  const rings: number[][] = [];
  for (const first of unused) {
    unused.delete(first);
    const ring = [...first];
    while (ring[0] !== ring.at(-1)) {
      const next = endingAt.get(ring.at(-1))!.find((line) => unused.has(line));
      if (!next) break;
      unused.delete(next);
      for (const id of (next[0] === ring.at(-1) ? next : [...next].reverse()).slice(1)) ring.push(id);
    }
    rings.push(ring);
  }
  return rings;
}

function heightOf(tags: Tags): number {
  const stated = parseFloat(tags.height?.replace(',', '.')) * (/'|ft|feet/.test(tags.height) ? FOOT : 1);
  const byLevels = parseFloat(tags['building:levels']) * STOREY;
  const usual = USUAL_HEIGHTS.find(([kinds]) => kinds.test(tags.building))?.[1] ?? USUAL_HEIGHT;
  return stated > 0 ? stated : byLevels > 0 ? byLevels : usual;
}
