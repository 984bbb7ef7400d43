import { describe, expect, test } from 'vitest';
import { importMap } from '../../app/import/import-map';
import { writeScene } from '../../app/scene/write';
import { crossroads, PLACES, Sketch } from './osm-text';

const LINE = [
  [0, 0],
  [300, 0],
];

async function roadWith(tags, origin = PLACES.berlin) {
  const sketch = new Sketch(origin);
  sketch.road('A', LINE, tags);
  const { scene } = await sketch.imported();
  const type = scene.roadTypes.find(({ id }) => id === scene.roads[0].type);
  return { ...type, ...scene.roads[0], scene };
}

describe('tags', () => {
  test.each([
    [{}, 1, 1],
    [{ lanes: 4 }, 2, 2],
    [{ lanes: 3, 'lanes:backward': 2 }, 1, 2],
    [{ lanes: 5, 'lanes:both_ways': 1 }, 2, 2],
    [{ lanes: 1 }, 1, 1],
    [{ oneway: 'yes', lanes: 3 }, 3, 0],
    [{ oneway: '-1' }, 0, 1],
    [{ oneway: 'yes', 'turn:lanes': 'left|right' }, 2, 0],
    [{ highway: 'motorway' }, 2, 0],
    [{ highway: 'motorway', oneway: 'no' }, 1, 1],
    [{ oneway: 'yes', lanes: 40 }, 8, 0],
    [{ lanes: 'many' }, 1, 1],
  ])('%o has %i lanes forward and %i back', async (tags, forward, backward) => {
    expect((await roadWith(tags)).lanes).toEqual({ forward, backward });
  });

  test.each([
    [{ maxspeed: 70 }, 'berlin', 70],
    [{ maxspeed: '30 mph' }, 'berlin', 48.3],
    [{ maxspeed: 'DE:rural' }, 'berlin', 100],
    [{ 'zone:maxspeed': 'DE:30' }, 'berlin', 30],
    [{ maxspeed: 'GB:nsl_single' }, 'london', 96.6],
    [{ maxspeed: 'signals' }, 'berlin', 40],
    [{ highway: 'secondary' }, 'denver', 56.3],
  ])('%o in %s is %f km/h', async (tags, place, kmh) => {
    expect((await roadWith(tags, PLACES[place])).speedLimit * 3.6).toBeCloseTo(kmh, 0);
  });

  test('a bus lane is counted from the kerb of the country', async () => {
    const tags = { oneway: 'yes', lanes: 3, 'bus:lanes': '||designated' };
    expect((await roadWith(tags)).laneAccess).toEqual([{ direction: 'forward', lane: 0, classes: ['bus', 'taxi'] }]);
    expect((await roadWith(tags, PLACES.london)).laneAccess).toMatchObject([{ lane: 2 }]);
  });

  test('the scene has the driving side, the credit and some traffic', async () => {
    const { settings } = (await roadWith({}, PLACES.london)).scene;
    expect(settings).toMatchObject({ drivingSide: 'left', ambientVehicles: 20 });
    expect(settings.credit).toContain('OpenStreetMap contributors');
    const { scene } = await crossroads({}, PLACES.london).sketch.imported({ drivingSide: 'right' });
    expect(scene.settings.drivingSide).toBe('right');
  });

  test('north is −Z, east is +X, and metres are metres', async () => {
    const sketch = new Sketch();
    sketch.road('A', [
      [0, 0],
      [300, 400],
    ]);
    const [from, to] = (await sketch.imported()).scene.nodes.map(({ position }) => position);
    expect([Math.round((to.x - from.x) / 5), Math.round((to.z - from.z) / 5)]).toEqual([60, -80]);
  });
});

test('buildings come from closed ways and multipolygons, and the rest is reported', async () => {
  const { sketch } = crossroads();
  const square = (x) => [
    [x, 20],
    [x + 10, 20],
    [x + 10, 30],
    [x, 30],
    [x, 20],
  ];
  sketch.way(square(20), { building: 'yes', height: '12.5 m', name: 'Hall' });
  sketch.way(square(40), { building: 'yes', 'building:levels': 7 });
  const halves = [sketch.way(square(60).slice(0, 3)), sketch.way(square(60).slice(2).reverse())];
  sketch.relation(
    halves.map((id) => ['way', id, 'outer']),
    { type: 'multipolygon', building: 'garage' },
  );
  sketch.way(square(80).slice(1), { building: 'yes' });
  sketch.way(LINE, { highway: 'footway' });
  sketch.way(LINE, { highway: 'cycleway' });
  const { scene, report } = await sketch.imported();
  expect(scene.buildings.map(({ name, height, outline }) => [name, height, outline.length])).toEqual([
    ['Hall', 12.5, 4],
    [undefined, 21, 4],
    [undefined, 3, 4],
  ]);
  expect(report.leftOut).toEqual([
    { what: 'ways for walking or cycling', count: 2 },
    { what: 'buildings whose outline is incomplete', count: 1 },
  ]);
});

test('a building gets a use where its tags tell', async () => {
  const { sketch } = crossroads();
  const cases = [
    [{ building: 'house' }, 'home'],
    [{ building: 'apartments', shop: 'bakery' }, 'home'],
    [{ building: 'yes', shop: 'bakery' }, 'shop'],
    [{ building: 'house', amenity: 'pub' }, 'leisure'],
    [{ building: 'warehouse' }, 'work'],
    [{ building: 'yes', shop: 'vacant' }, undefined],
    [{ building: 'garage' }, undefined],
  ];
  cases.forEach(([tags], index) => {
    const x = 20 + 12 * index;
    // prettier-ignore
    sketch.way([[x, 20], [x + 10, 20], [x + 10, 30], [x, 20]], tags);
  });
  const { scene } = await sketch.imported();
  expect(scene.buildings.map(({ use }) => use)).toEqual(cases.map(([, use]) => use));
});

test('the map is cut outside its bounds and where nodes are missing, and not at a dead end inside', async () => {
  const { sketch } = crossroads();
  sketch.road('Cut', [[0, 100], [60, 100], 999]);
  sketch.road('Close', [
    [0, -100],
    [60, -100],
  ]);
  const [[south, west], [north, east]] = [sketch.latLon([-150, -150]), sketch.latLon([150, 150])];
  sketch.bounds = `<bounds minlat="${south}" minlon="${west}" maxlat="${north}" maxlon="${east}"/>`;
  const { scene } = await sketch.imported();
  const edges = new Set(scene.nodes.filter(({ isEdge }) => isEdge).map(({ id }) => id));
  const cut = scene.roads.filter(({ from, to }) => edges.has(from) || edges.has(to));
  expect(cut.map(({ name }) => name).sort()).toEqual(['Cut', 'E', 'N', 'S', 'W']);
});

describe('files as people save them', () => {
  const { sketch } = crossroads({ W: { name: 'Caf&#233; &amp; Bar' } });
  const clean = sketch.text();
  const sceneOf = async (chunks) => writeScene((await importMap(chunks)).scene);
  const deleted = '<way id="-7" action="delete"><nd ref="1"/><nd ref="9"/><tag k="highway" v="primary"/></way>';

  test.each([
    ['ways before nodes', [sketch.text(sketch.elements().reverse())]],
    ['single quotes', [clean.replaceAll('"', "'")]],
    ['a byte order mark and CRLF', [`\ufeff${clean.replaceAll('\n', '\r\n')}`]],
    ['a letter at a time', [...clean]],
    ['a deleted way', [sketch.text([...sketch.elements(), deleted])]],
    ['negative node ids', [clean.replace(/(node id|ref)="/g, '$1="-')]],
    [
      'a way listed again without its tags',
      [sketch.text([...sketch.elements(), sketch.ways[0].replace(/<tag.*\/>/, '')])],
    ],
  ])('%s', async (_, chunks) => {
    expect(await sceneOf(chunks)).toBe(await sceneOf([clean]));
    expect(await sceneOf(chunks)).toContain('Café & Bar');
  });

  const far = new Sketch();
  far.road('Long', [
    [0, 0],
    [0, 400_000],
  ]);
  const long = new Sketch();
  for (let row = 0; row < 30; row++)
    long.road('Long', [
      [0, row * 100],
      [80_000, row * 100],
    ]);

  test.each([
    ['', /empty/],
    ['{"elements": []}', /not XML/],
    ['<gpx/>', /<gpx> does not start a map/],
    [clean.slice(0, 900), /^line \d+: the file ends too soon/],
    [clean.replace('lat="52', 'lat="152'), /^line 4: lat="152/],
    [clean.replace('</way>', '</node>'), /^line \d+: not valid XML/],
    [sketch.text(sketch.ways), /not their nodes/],
    [sketch.text([...sketch.elements(), '<remark>runtime error: Query timed out</remark>']), /Overpass stopped/],
    ['<osm/>', /no roads/],
    [far.text(), /km across; the limit is 200 km/],
    [long.text(), /km of roads; the limit is 2000 km/],
  ])('refusal %#', async (text, message) => {
    await expect(importMap([text])).rejects.toThrow(message);
  });
});
