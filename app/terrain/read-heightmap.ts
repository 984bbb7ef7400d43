// Reads a greyscale PNG, however its greys are stored, or says why it cannot.
import { decode, hasPngSignature, type DecodedPng } from 'fast-png';
import { LIMITS } from '../scene/limits';
import { barePng } from './png-size';

export interface Heightmap {
  width: number;
  height: number;
  /** Row by row from the top: 0 for black and 1 for white. */
  levels: Float32Array;
}

/** Where the header keeps these, in bytes from the start of the file. */
const HEADER = { width: 16, height: 20, depth: 24, interlace: 28, end: 33 };
const MOST_BYTES_A_PIXEL = 8;
const DAMAGED = 'This PNG is damaged or cut short. Export it again.';

export function checkHeightmapSize(bytes: number): void {
  if (bytes > LIMITS.fileBytes) throw new Error(`It is larger than the limit of ${LIMITS.fileBytes / 1024 / 1024} MB.`);
}

export function readHeightmap(bytes: Uint8Array): Heightmap {
  checkHeightmapSize(bytes.length);
  const [width, height] = checkedSides(bytes);
  let png: DecodedPng;
  try {
    png = decode(barePng(bytes, (width + 2) * height * MOST_BYTES_A_PIXEL), { checkCrc: true });
  } catch (cause) {
    throw new Error(DAMAGED, { cause });
  }
  return { width: png.width, height: png.height, levels: levelsOf(png) };
}

/** Before decoding, since a small file can unpack into gigabytes. */
function checkedSides(bytes: Uint8Array): number[] {
  if (!hasPngSignature(bytes)) throw new Error('It is not a PNG. Export the heights as an 8- or 16-bit greyscale PNG.');
  if (bytes.length < HEADER.end) throw new Error(DAMAGED);
  const header = new DataView(bytes.buffer, bytes.byteOffset);
  const sides = [header.getUint32(HEADER.width), header.getUint32(HEADER.height)];
  const { min, max } = LIMITS.heightmapSide;
  if (sides.some((side) => side < min || side > max)) {
    throw new Error(`It is ${sides.join(' × ')} pixels. Each side must be from ${min} to ${max}.`);
  }
  // The decoder scrambles these.
  if (bytes[HEADER.depth] < 8 && bytes[HEADER.interlace]) {
    throw new Error('It is interlaced and has fewer than 8 bits a pixel. Export it with 8 or 16.');
  }
  return sides;
}

function levelsOf({ width, height, data, depth, channels, palette }: DecodedPng): Float32Array {
  const levels = new Float32Array(width * height);
  // A truecolour image may carry a palette too, as a mere suggestion.
  const colours = channels === 1 ? palette : undefined;
  const mask = (1 << depth) - 1;
  const white = colours ? 255 : mask;
  const rowBits = 8 * Math.ceil((width * depth) / 8);
  const refuse = (at: number, fault: string) => {
    throw new Error(
      `The pixel at ${at % width}, ${Math.floor(at / width)} is ${fault}. A heightmap has only solid greys.`,
    );
  };
  for (let at = 0; at < levels.length; at++) {
    let value = data[at * channels];
    if (depth < 8) {
      const bit = Math.floor(at / width) * rowBits + (at % width) * depth;
      value = (data[bit >> 3] >> (8 - depth - (bit & 7))) & mask;
    }
    const pixel = colours ? colours.at(value) : data;
    if (!pixel) throw new Error(DAMAGED);
    const [first, count] = colours ? [0, pixel.length] : [at * channels, channels];
    if (colours) value = pixel[0];
    if (count >= 3 && (pixel[first + 1] !== value || pixel[first + 2] !== value)) refuse(at, 'coloured');
    if (count % 2 === 0 && pixel[first + count - 1] !== white) refuse(at, 'see-through');
    levels[at] = value / white;
  }
  return levels;
}
