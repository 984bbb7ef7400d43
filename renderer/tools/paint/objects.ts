// Highlights on objects, and the ghosts of objects that are about to be placed.
import type { Square } from '../../../app/edits/crossings';
import { between } from '../../../app/maths/vectors';
import { pixelsApart } from '../../../app/picking/lens';
import { centreLines, LANE_WIDTH } from '../../../app/picking/path-index';
import { cornersOf, SPAWNER_RADIUS, spawnerPosition } from '../../../app/picking/pick-object';
import type { Sketch } from '../../../app/prefabs/sketch';
import { footprintOf, roofOf } from '../../../app/scene/buildings';
import { withContents } from '../../../app/scene/folders';
import { findById } from '../../../app/scene/lookup';
import type { Building, ObjectRef, Point, Scene } from '../../../app/scene/types';
import { paintDirection } from '../../direction/paint';
import { COLOURS } from '../../theme/colours';
import { backdropCorners } from '../../viewport/backdrop/surface';
import type { Feedback } from '../tool';
import { paintPoint, paintTangent } from './handles';
import { circleRound, edgesOf, outlineOf } from './outlines';
import { WHITE, type Pen, type Style } from './pen';
import { paintDestinations, paintGhostRoad, paintNode, paintRoads } from './roads';

const TALL_PIXELS = 16;
/** A prefab with more roads and paths than this shows only their centre lines. */
const MOST_IN_FULL = 150;
const GHOST: Style = { stroke: COLOURS.accent, fill: COLOURS.accent, opacity: 0.22 };

export function paintHighlights(
  pen: Pen,
  scene: Scene,
  chosen: readonly ObjectRef[],
  colour: string,
  width: number,
): void {
  const refs = withContents(scene, chosen);
  const style = { stroke: colour, width };
  const shown = <Item extends { id: string; hidden?: boolean }>(kind: ObjectRef['kind'], list: Item[]): Item[] =>
    refs.flatMap((ref) => (ref.kind === kind && findById(list, ref.id)) || []).filter(({ hidden }) => !hidden);

  const lanes = shown('paths', scene.paths).flatMap(({ id }) => centreLines(scene).get(id) ?? []);
  pen.lines(
    lanes.flatMap((line) => outlineOf(pen, line, LANE_WIDTH / 2)),
    style,
  );
  paintDirection(pen, scene, refs, style);
  paintRoads(pen, scene, shown('roads', scene.roads), style);
  for (const node of shown('nodes', scene.nodes)) paintNode(pen, scene, node, style);
  for (const crossing of shown('crossings', scene.crossings))
    pen.shape(cornersOf(crossing), { ...style, fill: colour, opacity: 0.07 });
  for (const spawner of shown('spawners', scene.spawners)) {
    const position = spawnerPosition(scene, spawner);
    if (position) paintSpawner(pen, position, style);
    paintDestinations(pen, scene, spawner);
  }
  pen.lines(
    shown('buildings', scene.buildings).flatMap((building) => buildingEdges(pen, building)),
    style,
  );
  for (const backdrop of shown('backdrops', scene.backdrops)) pen.lines(backdropEdges(backdrop.id), style);
}

/** One that is small on screen shows only its roof. */
function buildingEdges({ lens }: Pen, building: Building): Point[][] {
  const roof = roofOf(building);
  const rim = [...roof, roof[0]];
  if (building.height < TALL_PIXELS * lens.metresPerPixel(building.position)) return [rim];
  const foot = footprintOf(building);
  return [rim, [...foot, foot[0]], ...foot.map((corner, at) => [corner, roof[at]])];
}

/** The edges of its box: each joins two corners whose numbers differ in one bit. */
function backdropEdges(id: string): Point[][] {
  const corners = backdropCorners(id);
  return corners.flatMap((corner, index) =>
    [1, 2, 4].flatMap((bit) => (index & bit ? [] : [[corner, corners[index | bit]]])),
  );
}

function paintSpawner(pen: Pen, position: Point, style: Style): void {
  pen.shape(circleRound(pen, position, SPAWNER_RADIUS), style);
}

function paintGhostLane(pen: Pen, line: Point[]): void {
  const [left, right] = edgesOf(line, LANE_WIDTH / 2);
  pen.shape([...left, ...right.toReversed()], { fill: COLOURS.chrome, opacity: 0.4 });
  pen.lines([line], { stroke: COLOURS.accent });
  const middle = Math.floor((line.length - 1) * 0.7);
  const [start, end, behind, tip] = [
    line[0],
    line[line.length - 1],
    line[middle],
    between(line[middle], line[middle + 1], 0.6),
  ].map((point) => pen.pixelOf(point));
  if (behind && tip && (!start || !end || pixelsApart(start, end) > 40)) pen.arrowhead(behind, tip, 10, COLOURS.accent);
}

function paintGhostSquare(pen: Pen, square: Square): void {
  const corners = cornersOf(square);
  pen.shape(corners, GHOST);
  // The edges are the stop lines.
  const stopLines = corners.map((corner, index) =>
    [0.25, 0.75].map((share) => between(corner, corners[(index + 1) % 4], share)),
  );
  pen.lines(stopLines, { stroke: WHITE, width: 3 });
}

function paintGhostPrefab(pen: Pen, { roads, paths, outlines, marks }: Sketch, refused: boolean): void {
  const stroke = refused ? COLOURS.danger : COLOURS.accent;
  if (roads.length + paths.length > MOST_IN_FULL) pen.lines([...roads.map(({ line }) => line), ...paths], { stroke });
  else {
    for (const road of roads) paintGhostRoad(pen, { ...road, elevations: [], refused });
    for (const line of paths) paintGhostLane(pen, line);
  }
  pen.lines(
    outlines.map((corners) => [...corners, corners[0]]),
    { ...GHOST, stroke },
  );
  for (const position of marks.slice(0, MOST_IN_FULL)) paintSpawner(pen, position, GHOST);
}

export function paintGhost(
  pen: Pen,
  {
    road,
    guides = [],
    lanes = [],
    points = [],
    handles = [],
    square,
    building,
    stamp,
    spawners = [],
    rings = [],
  }: NonNullable<Feedback['ghost']>,
): void {
  if (road) paintGhostRoad(pen, road);
  if (stamp) paintGhostPrefab(pen, stamp.sketch, stamp.refused);
  pen.lines(guides, { stroke: WHITE, width: 1, dash: [4, 5] });
  for (const lane of lanes) paintGhostLane(pen, lane);
  if (square) paintGhostSquare(pen, square);
  if (building) {
    pen.shape(footprintOf(building), GHOST);
    pen.lines(buildingEdges(pen, building), { stroke: COLOURS.accent });
  }
  rings.forEach((ring, index) =>
    pen.lines([ring], index ? { stroke: WHITE, width: 1, dash: [3, 7] } : { stroke: COLOURS.accent, width: 2 }),
  );
  for (const position of spawners) paintSpawner(pen, position, GHOST);
  for (const [point, end] of handles) paintTangent(pen, point, end, false);
  for (const point of points) paintPoint(pen, point, { smooth: true });
}
