// Small made-up OpenStreetMap files, with places given in metres east and north.
import { importMap } from '../../app/import/import-map';
import { layoutScene } from '../../app/network/layout';
import { parseScene } from '../../app/scene/read';
import { writeScene } from '../../app/scene/write';

export const PLACES = { berlin: [52.5, 13.4], london: [51.5, -0.1], denver: [39.7, -105] };

const tagsOf = (tags) =>
  Object.entries(tags)
    .map(([key, value]) => `<tag k="${key}" v="${value}"/>`)
    .join('');

export class Sketch {
  readonly nodes = new Map();
  readonly ways = [];
  readonly relations = [];
  bounds = '';

  constructor(readonly origin = PLACES.berlin) {}

  latLon([east, north]) {
    const [lat, lon] = this.origin;
    return [lat + north / 111_250, lon + east / (111_500 * Math.cos((lat * Math.PI) / 180))];
  }

  /** The node at a place, made if there is none. */
  node(place, tags = {}) {
    const node = this.nodes.get(`${place}`) ?? { id: this.nodes.size + 1, place, tags: {} };
    this.nodes.set(`${place}`, { ...node, tags: { ...node.tags, ...tags } });
    return node.id;
  }

  way(places, tags = {}) {
    const refs = places.map((place) => `<nd ref="${typeof place === 'number' ? place : this.node(place)}"/>`);
    return this.ways.push(`<way id="${this.ways.length + 1}">${refs.join('')}${tagsOf(tags)}</way>`);
  }

  road(name, places, tags = {}) {
    return this.way(places, { highway: 'residential', name, ...tags });
  }

  relation(members, tags) {
    const listed = members.map(([type, ref, role]) => `<member type="${type}" ref="${ref}" role="${role}"/>`);
    this.relations.push(`<relation id="${this.relations.length + 1}">${listed.join('')}${tagsOf(tags)}</relation>`);
  }

  /** `via` is a place or a way. */
  restrict(restriction, from, via, to) {
    const through = typeof via === 'number' ? ['way', via, 'via'] : ['node', this.node(via), 'via'];
    this.relation([['way', from, 'from'], through, ['way', to, 'to']], { type: 'restriction', restriction });
  }

  elements() {
    const nodes = [...this.nodes.values()].map(({ id, place, tags }) => {
      const [lat, lon] = this.latLon(place);
      return `<node id="${id}" lat="${lat.toFixed(7)}" lon="${lon.toFixed(7)}">${tagsOf(tags)}</node>`;
    });
    return [this.bounds, ...nodes, ...this.ways, ...this.relations];
  }

  text = (elements = this.elements()) => `<?xml version="1.0"?>\n<osm version="0.6">\n${elements.join('\n')}\n</osm>`;

  /** By way of its file, so that every scene in the tests has passed the reader. */
  async imported(options = {}) {
    const { scene, report } = await importMap([this.text()], options);
    return { scene: parseScene(writeScene(scene)), report };
  }
}

/** Four streets named for where they come from, which meet at 0,0. */
export function crossroads(tags = {}, origin = PLACES.berlin) {
  const sketch = new Sketch(origin);
  const arms = { W: [-1, 0], E: [1, 0], S: [0, -1], N: [0, 1] };
  const ways = Object.fromEntries(
    Object.entries(arms).map(([name, [x, y]]) => [
      name,
      sketch.road(
        name,
        [200, 100, 12, 0].map((metres) => [x * metres + 0, y * metres + 0]),
        tags[name],
      ),
    ]),
  );
  return { sketch, ways };
}

/** Every turn at a junction, as "W>N", or with `byLane` as "W0>N". */
export function turnsOf(scene, byLane = false) {
  const nameOf = (id) => scene.roads.find((road) => road.id === id).name;
  const turns = [...layoutScene(scene).junctions.values()].flatMap(({ arms, turns }) => (arms.length > 2 ? turns : []));
  return [
    ...new Set(turns.map(({ from, fromLane, to }) => `${nameOf(from)}${byLane ? fromLane : ''}>${nameOf(to)}`)),
  ].sort();
}

export const circle = (radius, corners, [x, y] = [0, 0]) =>
  Array.from({ length: corners + 1 }, (_, at) => {
    const angle = (2 * Math.PI * (at % corners)) / corners;
    return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)].map(
      (value) => Math.round(value * 100) / 100 + 0,
    );
  });
