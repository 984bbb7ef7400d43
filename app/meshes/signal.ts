// Signal masts, and the signs that show each lane's light on the road, where a high camera can read it.
import type { Junction } from '../network/roads/types';
import type { Point, Signal } from '../scene/types';
import type { ArmPlan } from './crossing-plan';
import { Mesh, placement, type Vertex } from './mesh';
import { addChevron, addPatch } from './ribbon';
import { FINISH, LAYER } from './street-style';

/** A crossing or a signalised junction. */
export interface SignalSite {
  id: string;
  position: Point;
  signal: Signal;
  /** All of its arms, in the order of `movementIndex`, and those that have a head. */
  armIds: readonly string[];
  arms: ArmPlan<string>[];
  junction?: Junction;
}

/** Red, yellow and green, as a head has them from the top. */
export const LAMP_COLOURS = [0xff4136, 0xffc21f, 0x2bf58f] as const;

// Heads are well over life size, or they would vanish at the zoom that a designer works at.
const HEAD = { height: 6.3, pitch: 0.85, reach: 2.4, ahead: 0.8 };
const LOW_HEAD = { ...HEAD, height: 3, reach: 0 };
export const HOUSING = { colour: 0x1d2127, tag: LAYER.solid };
export const UNLIT = [0x4d2422, 0x4d4020, 0x1f4434].map((colour) => ({ colour, tag: LAYER.solid }));

/** How far a mast reaches up. */
export const MAST_HEIGHT = HEAD.height + 2 * HEAD.pitch;

const headOf = ({ isLow }: ArmPlan<string>) => (isLow ? LOW_HEAD : HEAD);
const headSide = (plan: ArmPlan<string>): number => plan.pole - Math.sign(plan.pole) * headOf(plan).reach;
const lampHeight = (plan: ArmPlan<string>, lamp: number): number => headOf(plan).height + (1 - lamp) * HEAD.pitch;

export function lampPosition(plan: ArmPlan<string>, lamp: number): Vertex {
  return placement(plan.edge, plan.inward)([headSide(plan), lampHeight(plan, lamp), HEAD.ahead]);
}

export function addSignalMast(mesh: Mesh, plan: ArmPlan<string>): void {
  const place = placement(plan.edge, plan.inward);
  const side = headSide(plan);
  const { height, reach } = headOf(plan);
  const top = height + 0.6;
  mesh.box(FINISH.steel, [plan.pole, 0.25, HEAD.ahead], [0.5, 0.5, 0.5], place);
  mesh.box(FINISH.steel, [plan.pole, top / 2, HEAD.ahead], [0.24, top, 0.24], place);
  mesh.box(FINISH.steel, [(plan.pole + side) / 2, top - 0.2, HEAD.ahead], [reach, 0.18, 0.18], place);
  mesh.box(HOUSING, [side, height, HEAD.ahead], [1, 3 * HEAD.pitch + 0.2, 0.55], place);
  UNLIT.forEach((lens, lamp) => mesh.box(lens, [side, lampHeight(plan, lamp), HEAD.ahead], [0.58, 0.58, 0.62], place));
}

/** A bar for red, dashes for yellow and a chevron for green, just past a stop line at the origin that faces +Z. */
export function roadSignMeshes(): Mesh[] {
  const meshes = LAMP_COLOURS.map(() => new Mesh());
  const [red, yellow, green] = LAMP_COLOURS.map((colour) => ({ colour, tag: LAYER.glow }));
  const here = (vertex: Vertex) => vertex;
  addPatch(meshes[0], red, here, [-1.8, 1.8], [0.3, 1.4]);
  for (const left of [-1.35, 0, 1.35]) addPatch(meshes[1], yellow, here, [left - 0.42, left + 0.42], [0.3, 1.4]);
  addChevron(meshes[2], green, here, 1.55, 2.2);
  return meshes;
}
