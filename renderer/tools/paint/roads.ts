// Highlights on roads and nodes, the ghost of a road, and where a spawner sends its traffic.
import { lineOf, reachOf } from '../../../app/edits/roads/lines';
import { between, groundDistance } from '../../../app/maths/vectors';
import { pixelsApart } from '../../../app/picking/lens';
import { spawnerPosition } from '../../../app/picking/pick-object';
import { nodeRadius } from '../../../app/picking/pick-road';
import { simplified } from '../../../app/picking/segment-index';
import { findById } from '../../../app/scene/lookup';
import type { Point, Road, RoadNode, Scene, Spawner } from '../../../app/scene/types';
import { COLOURS } from '../../theme/colours';
import type { GhostRoad } from '../tool';
import { circleRound, edgesOf, outlineOf } from './outlines';
import { WHITE, type Pen, type Style } from './pen';

const MOST_DOTTED = 200;
const ARROW_PIXELS = 90;
/** Metres between the ghost's piers. */
const PIER_SPACING = 20;

/** With a dot at each end, to show where the segments meet. */
export function paintRoads(pen: Pen, scene: Scene, roads: Road[], style: Style): void {
  for (const id of new Set(roads.length > MOST_DOTTED ? [] : roads.flatMap(({ from, to }) => [from, to]))) {
    const pixel = pen.pixelOf(findById(scene.nodes, id)!.position);
    if (pixel) pen.dot(pixel, 3, { fill: WHITE, stroke: WHITE, width: 1 });
  }
  pen.lines(
    roads.flatMap((road) => outlineOf(pen, simplified(lineOf(scene, road).curve), reachOf(scene, road))),
    style,
  );
}

export function paintNode(pen: Pen, scene: Scene, node: RoadNode, style: Style): void {
  pen.shape(circleRound(pen, node.position, nodeRadius(scene, node)), style);
}

export function paintGhostRoad(pen: Pen, { line, elevations, halfWidth, reach, oneWay, refused }: GhostRoad): void {
  const colour = refused ? COLOURS.danger : COLOURS.accent;
  const band = (metres: number) => {
    const [left, right] = edgesOf(line, metres);
    return [...left, ...right.toReversed()];
  };
  if (elevations.some((metres) => Math.abs(metres) > 0.25)) {
    const footprint = line.map((point, index) => ({ ...point, y: point.y - elevations[index] }));
    const every = Math.ceil(PIER_SPACING / (groundDistance(line[0], line[1]) || 1));
    const piers = line.flatMap((point, index) => (index % every === 0 ? [[point, footprint[index]]] : []));
    pen.lines([footprint, ...piers], { stroke: WHITE, width: 1, dash: [2, 4] });
  }
  pen.shape(band(reach), { fill: colour, opacity: 0.3 });
  pen.shape(band(halfWidth), { fill: refused ? colour : COLOURS.chrome, opacity: refused ? 0.35 : 0.6 });
  pen.lines(edgesOf(line, reach), { stroke: colour });
  if (oneWay === 0) return pen.lines([line], { stroke: WHITE, width: 1, dash: [8, 8] });
  const pixels = (oneWay > 0 ? line : line.toReversed()).map((point) => pen.pixelOf(point));
  let travelled = ARROW_PIXELS / 2;
  pixels.forEach((tip, index) => {
    const behind = pixels[index - 1];
    if (!tip || !behind || (travelled += pixelsApart(behind, tip)) < ARROW_PIXELS) return;
    pen.arrowhead(behind, tip, 9, WHITE);
    travelled = 0;
  });
}

/** An arch from the spawner to each destination. */
export function paintDestinations(pen: Pen, scene: Scene, spawner: Spawner): void {
  const from = spawnerPosition(scene, spawner);
  for (const { position } of (spawner.to ?? []).flatMap((id) => findById(scene.nodes, id) ?? [])) {
    if (!from) return;
    const rise = groundDistance(from, position) / 2;
    const arch = Array.from({ length: 25 }, (_, step): Point => {
      const point = between(from, position, step / 24);
      return { ...point, y: point.y + rise * (step / 24) * (1 - step / 24) };
    });
    pen.lines([arch], { stroke: COLOURS.accent, dash: [6, 6] });
    pen.shape(circleRound(pen, position, 3), { stroke: COLOURS.accent, width: 2, fill: COLOURS.accent, opacity: 0.25 });
    const [behind, tip] = [arch[23], position].map((point) => pen.pixelOf(point));
    if (behind && tip) pen.arrowhead(behind, tip, 12, COLOURS.accent);
  }
}
