import { dot, minus, rightOf } from '../maths/vectors';
import type { Curve } from '../network/layout-types';
import { Mesh, placement } from './mesh';
import { addChevron, addDecal, stationAt, type Station } from './ribbon';
import type { Arm } from './roads/arms';
import { KERB_HEIGHT } from './roads/section';
import { LAYER } from './street-style';

const BLUE = 0x4f8dff;
const PAD = { colour: BLUE, tag: LAYER.glow };
const ON_PAD = { colour: 0xffffff, tag: LAYER.shadow };
const GATE = { colour: BLUE, tag: LAYER.solid };
const PAD_CORNERS = 20;

/** A round pad under a gate, at the start of the curve. */
export function spawnerMesh(curve: Curve): Mesh {
  const mesh = new Mesh();
  const station = stationAt(curve, 0);
  addPad(mesh, station, 2.3);
  addGate(mesh, station, 2.3);
  return mesh;
}

/** A pad on each lane that leaves a node, and a gate over those of each arm. */
export function nodeSpawnerMesh(arms: Arm[]): Mesh {
  const mesh = new Mesh();
  for (const arm of arms.filter(({ outgoing }) => outgoing.length > 0)) {
    const half = arm.laneWidth / 2;
    const offsets = arm.outgoing.map((point) => dot(minus(point, arm.mouth), rightOf(arm.outward)));
    const stationOn = (toRight: number) => placement(arm.at(half, toRight), arm.outwardAt(half));
    for (const toRight of offsets) addPad(mesh, stationOn(toRight), half - 0.1);
    addGate(mesh, stationOn((offsets[0] + offsets.at(-1)!) / 2), offsets.length * half + 0.15);
  }
  return mesh;
}

/** A small gate for people, at the start of a footpath. */
export function footpathSpawnerMesh(curve: Curve): Mesh {
  const mesh = new Mesh();
  addWalkersGate(mesh, stationAt(curve, 0), 1.2);
  return mesh;
}

/** And one on each sidewalk of a node's first arm. */
export function sidewalkSpawnerMesh(arms: Arm[]): Mesh {
  const mesh = new Mesh();
  const arm = arms.find(({ sidewalk }) => sidewalk > 0) ?? arms[0];
  const half = Math.max(1, arm.sidewalk / 2);
  for (const side of [-1, 1]) {
    const point = arm.at(half, side * (arm.halfWidth + half));
    addWalkersGate(mesh, placement({ ...point, y: point.y + KERB_HEIGHT }, arm.outwardAt(half)), half);
  }
  return mesh;
}

function addWalkersGate(mesh: Mesh, station: Station, half: number): void {
  addPad(mesh, station, half - 0.1);
  addGate(mesh, ([left, up, ahead]) => station([left / 2, up * 0.55, ahead / 2]), 2 * half);
}

function addPad(mesh: Mesh, station: Station, radius: number): void {
  const rim = Array.from({ length: PAD_CORNERS }, (_, corner): [number, number] => {
    const angle = (2 * Math.PI * corner) / PAD_CORNERS;
    return [radius * Math.sin(angle), radius * Math.cos(angle)];
  });
  addDecal(mesh, PAD, station, ...rim);
  for (const tip of [0.13, 0.65]) addChevron(mesh, ON_PAD, station, radius / 2, tip * radius);
}

function addGate(mesh: Mesh, station: Station, half: number): void {
  for (const left of [-half, half]) mesh.box(GATE, [left, 2.3, 0], [0.35, 4.6, 0.35], station);
  mesh.box(GATE, [0, 4.8, 0], [2 * half + 0.5, 0.8, 0.45], station);
}
