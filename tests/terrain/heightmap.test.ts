import { crc32, deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { terrainFromHeightmap } from '../../app/edits/terrain-import';
import { createScene } from '../../app/scene/complete';
import { LIMITS } from '../../app/scene/limits';
import { groundHeight } from '../../app/terrain/height';
import { readHeightmap } from '../../app/terrain/read-heightmap';

const [GREY, RGB, PALETTE, GREY_ALPHA, RGBA] = [0, 2, 3, 4, 6];
/** Each pass's first column and row, and its steps across and down. */
const ADAM7 = ['0088', '4088', '0448', '2044', '0224', '1022', '0112'].map((pass) => [...pass].map(Number));
const [WIDTH, HEIGHT] = [11, 9];

const word = (value) => Buffer.from(value.toString(16).padStart(8, '0'), 'hex');
function chunk(type, data) {
  const body = Buffer.concat([Buffer.from(type), Buffer.from(data)]);
  return Buffer.concat([word(data.length), body, word(crc32(body))]);
}

/** Written from the PNG specification, so that the decoder is not judged by its own encoder. */
function png(type, depth, samplesAt, { interlaced = false, palette, size = [WIDTH, HEIGHT] } = {}) {
  const bytes = [];
  for (const [left, top, across, down] of interlaced ? ADAM7 : [[0, 0, 1, 1]]) {
    for (let y = top; y < HEIGHT; y += down) {
      let bits = '';
      for (let x = left; x < WIDTH; x += across) {
        for (const sample of samplesAt(y * WIDTH + x)) bits += sample.toString(2).padStart(depth, '0');
      }
      bytes.push(0, ...bits.match(/.{1,8}/g).map((byte) => parseInt(byte.padEnd(8, '0'), 2)));
    }
  }
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', [...word(size[0]), ...word(size[1]), depth, type, 0, 0, Number(interlaced)]),
    ...(palette ? [chunk('PLTE', palette)] : []),
    chunk('IDAT', deflateSync(Buffer.from(bytes))),
    chunk('IEND', []),
  ]);
}

const levels = (levelAt) => Float32Array.from({ length: WIDTH * HEIGHT }, (_, at) => levelAt(at));
const backwardGreys = (count) => Array.from({ length: 3 * count }, (_, at) => 255 - Math.floor(at / 3));

test.each([8, 16].flatMap((depth) => [false, true].map((interlaced) => ({ depth, interlaced }))))(
  '$depth-bit greys are read in full, with or without colour channels and alpha (interlaced: $interlaced)',
  ({ depth, interlaced }) => {
    const white = 2 ** depth - 1;
    const grey = (at) => (at * 661) % (white + 1);
    for (const [type, greys, alpha] of [
      [GREY, 1, []],
      [GREY_ALPHA, 1, [white]],
      [RGB, 3, []],
      [RGBA, 3, [white]],
    ]) {
      const file = png(type, depth, (at) => [...Array(greys).fill(grey(at)), ...alpha], { interlaced });
      expect(readHeightmap(file)).toEqual({ width: WIDTH, height: HEIGHT, levels: levels((at) => grey(at) / white) });
    }
  },
);

test.each([[1], [2], [4], [8], [8, true]])('%d-bit greys and palettes are read (%#)', (depth, interlaced = false) => {
  const count = 2 ** depth;
  const sample = (at) => [at % count];
  expect(readHeightmap(png(GREY, depth, sample)).levels).toEqual(levels((at) => (at % count) / (count - 1)));
  const indexed = png(PALETTE, depth, sample, { palette: backwardGreys(count), interlaced });
  expect(readHeightmap(indexed).levels).toEqual(levels((at) => (255 - (at % count)) / 255));
});

const plain = png(GREY, 8, (at) => [at]);

test.each([
  ['It is not a PNG', Buffer.from('ffd8ffe000104a464946', 'hex')],
  ['It is not a PNG', Buffer.alloc(0)],
  ['The pixel at 1, 2 is coloured', png(RGB, 8, (at) => [9, 9, at === 23 ? 10 : 9])],
  ['The pixel at 0, 0 is coloured', png(PALETTE, 8, () => [0], { palette: [255, 0, 0] })],
  ['The pixel at 3, 0 is see-through', png(GREY_ALPHA, 8, (at) => [9, at === 3 ? 0 : 255])],
  ['It is 50000 × 9 pixels. Each side must be from 2 to 4097', png(GREY, 8, () => [0], { size: [50_000, 9] })],
  ['interlaced and has fewer than 8 bits', png(GREY, 4, () => [0], { interlaced: true })],
  ['damaged', plain.subarray(0, 20)],
  ['damaged', plain.subarray(0, -30)],
  ['damaged', plain.map((byte, at) => (at === 60 ? byte ^ 1 : byte))],
  ['damaged', png(GREY, 8, () => [0], { size: [WIDTH, HEIGHT + 5] })],
  ['damaged', png(PALETTE, 8, () => [7], { palette: [0, 0, 0] })],
])('refusal %#: %s', (message, file) => {
  expect(() => readHeightmap(file)).toThrow(message);
});

test('an image lies with its top to the north, at the size and heights asked for, and eases to 0 round it', () => {
  const map = readHeightmap(png(GREY, 16, (at) => [{ 0: 0, 10: 65_535 }[at] ?? 32_768]));
  const terrain = terrainFromHeightmap(map, { size: 100, low: -20, high: 80, x: 5000, z: 0 });
  const heightAt = (x, z) => groundHeight({ terrain }, 5000 + x, z);
  expect([heightAt(-50, -40), heightAt(50, -40), heightAt(50, 40), heightAt(0, 70)]).toEqual([-20, 80, 30, 0]);
  expect(heightAt(0, 50)).toBeCloseTo(22.22);
});

test.each([
  [2, LIMITS.heightmapSize.max],
  [LIMITS.heightmapSide.max, LIMITS.heightmapSize.min],
  [LIMITS.heightmapSide.max, 5000],
])('an image of %d pixels over %d m makes a terrain within the limits', (side, size) => {
  const map = { width: side, height: side, levels: new Float32Array(side * side).fill(1) };
  const terrain = terrainFromHeightmap(map, { size, low: 0, high: 10, x: 0, z: 0 });
  expect(groundHeight(createScene({ terrain }), size * 0.49, size * -0.49)).toBeCloseTo(10);
});

test('data that unpacks to far more than the pixels is refused, and a packed colour profile is left packed', () => {
  const plain = Buffer.from(png(GREY, 8, (at) => [at]));
  const withChunk = (...parts) => Buffer.concat([plain.subarray(0, 33), chunk(...parts), plain.subarray(33)]);
  const swollen = Buffer.concat([
    plain.subarray(0, 33),
    chunk('IDAT', deflateSync(Buffer.alloc(1e7))),
    chunk('IEND', []),
  ]);
  expect(() => readHeightmap(swollen)).toThrow(
    expect.objectContaining({ cause: new Error('It holds more than its pixels.') }),
  );
  expect(readHeightmap(withChunk('iCCP', 'sRGB\0\0not unpacked'))).toEqual(readHeightmap(plain));
});
