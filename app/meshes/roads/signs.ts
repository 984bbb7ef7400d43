// Road signs. Like signal heads, they are well over life size. Each faces back along its station.
import { LIMITS, type Bounds } from '../../scene/limits';
import type { Finish, Mesh, Vertex } from '../mesh';
import { addPatch, type Station } from '../ribbon';
import { FINISH, LAYER } from '../street-style';

const HEIGHT = 3;
// A sign reflects, so it keeps its colours in the shade.
const RED = { colour: 0xd8342c, tag: LAYER.kerb };
const BLUE = { colour: 0x2462c4, tag: LAYER.kerb };
const BLACK = { colour: 0x1d2127, tag: LAYER.kerb };
const WHITE = { colour: 0xf6f6f2, tag: LAYER.kerb };

/** Each letter's strokes on a grid three wide and five high, as left, bottom, right and top. */
// prettier-ignore
const STOP = [
  [[0, 0, 3, 0.8], [2.2, 0, 3, 2.9], [0, 2.1, 3, 2.9], [0, 2.1, 0.8, 5], [0, 4.2, 3, 5]],
  [[1.1, 0, 1.9, 5], [0, 4.2, 3, 5]],
  [[0, 0, 0.8, 5], [2.2, 0, 3, 5], [0, 0, 3, 0.8], [0, 4.2, 3, 5]],
  [[0, 0, 0.8, 5], [2.2, 2, 3, 5], [0, 2, 3, 2.8], [0, 4.2, 3, 5]],
];

/** Calls back with each stroke's extent to the left and upward, about the word's middle. */
function eachStroke(
  glyphs: number[][][],
  width: number,
  height: number,
  draw: (left: [number, number], up: [number, number]) => void,
) {
  glyphs.forEach((strokes, letter) => {
    const across = (x: number) => (0.5 - (3.8 * letter + x) / (3.8 * glyphs.length - 0.8)) * width;
    const up = (y: number) => (y / 5 - 0.5) * height;
    for (const [left, bottom, right, top] of strokes) draw([across(left), across(right)], [up(bottom), up(top)]);
  });
}

export function addStopWord(mesh: Mesh, finish: Finish, station: Station, width: number, length: number): void {
  eachStroke(STOP, width, length, (across, along) => addPatch(mesh, finish, station, across, along));
}

/** A regular shape with a level top edge, `proud` metres in front of its post. */
function plate(station: Station, corners: number, radius: number, proud: number): Vertex[] {
  return Array.from({ length: corners }, (_, corner) => {
    const angle = (2 * Math.PI * (corner + 0.5)) / corners;
    return station([radius * Math.sin(angle), HEIGHT + radius * Math.cos(angle), -proud]);
  });
}

function addPost(mesh: Mesh, station: Station, corners: number, radius: number): void {
  mesh.box(FINISH.steel, [0, HEIGHT / 2, 0], [0.12, HEIGHT, 0.12], station);
  mesh.face(FINISH.concrete, ...plate(station, corners, radius, 0.08).reverse());
}

export function addStopSign(mesh: Mesh, station: Station): void {
  addPost(mesh, station, 8, 0.8);
  mesh.face(WHITE, ...plate(station, 8, 0.8, 0.08));
  mesh.face(RED, ...plate(station, 8, 0.73, 0.11));
  addLettering(mesh, WHITE, station, STOP, 1.1, 0.46);
}

function addLettering(mesh: Mesh, ink: Finish, station: Station, glyphs: number[][][], width: number, height: number) {
  eachStroke(glyphs, width, height, ([left, right], [bottom, top]) => {
    const corner = (x: number, y: number) => station([x, HEIGHT + y, -0.14]);
    mesh.face(ink, corner(left, bottom), corner(right, bottom), corner(right, top), corner(left, top));
  });
}

export function addGiveWaySign(mesh: Mesh, station: Station): void {
  addPost(mesh, station, 3, 0.9);
  mesh.face(RED, ...plate(station, 3, 0.9, 0.08));
  mesh.face(WHITE, ...plate(station, 3, 0.54, 0.11));
}

/** The strokes that each digit has, of: top, upper right, lower right, bottom, lower left, upper left and middle. */
const DIGITS = ['012345', '12', '01346', '01236', '1256', '02356', '023456', '012', '0123456', '012356'];
// prettier-ignore
const DIGIT_STROKES = [
  [0, 4.2, 3, 5], [2.2, 2.1, 3, 5], [2.2, 0, 3, 2.9], [0, 0, 3, 0.8], [0, 0, 0.8, 2.9], [0, 2.1, 0.8, 5], [0, 2.1, 3, 2.9],
];

/** In km/h: a blue disc for the least top speed that is let in, and in a red ring the greatest. */
export function addSpeedSign(mesh: Mesh, post: Station, { min, max }: Bounds): void {
  const hasLeast = min > LIMITS.speed.min;
  const addDisc = (station: Station, rim: Finish, ground: Finish, ink: Finish, speed: number) => {
    addPost(mesh, station, 16, 0.95);
    mesh.face(rim, ...plate(station, 16, 0.95, 0.08));
    mesh.face(ground, ...plate(station, 16, 0.8, 0.11));
    const glyphs = [...String(Math.round(speed * 3.6))].map((digit) =>
      [...DIGITS[Number(digit)]].map((stroke) => DIGIT_STROKES[Number(stroke)]),
    );
    addLettering(mesh, ink, station, glyphs, 0.42 * glyphs.length, 0.75);
  };
  if (hasLeast) addDisc(post, WHITE, BLUE, WHITE, min);
  const above: Station = ([left, up, ahead]) => post([left, up + (hasLeast ? 2 : 0), ahead]);
  if (max < LIMITS.speed.max) addDisc(above, RED, WHITE, BLACK, max);
}
