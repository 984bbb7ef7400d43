// A PNG of a few pixels can hold data that unpacks to gigabytes, and the decoder would unpack it all.
import { Unzlib } from 'fflate';

const SIGNATURE_BYTES = 8;
/** Its length, its type and its checksum. */
const CHUNK_FRAME = 12;
/** Deflate makes at most about a thousand bytes of one. */
const PACKED_AT_ONCE = 8192;
/** Colour profiles are packed too, and heights have no use for one. */
const NEEDED = ['PLTE', 'tRNS', 'IDAT', 'IEND'];

/** The header and the chunks that give the pixels. Throws if those unpack to more than `mostBytes`. */
export function barePng(bytes: Uint8Array, mostBytes: number): Uint8Array {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const bare = new Uint8Array(bytes.length);
  bare.set(bytes.subarray(0, SIGNATURE_BYTES));
  let [kept, unpacked, type] = [SIGNATURE_BYTES, 0, ''];
  const counter = new Unzlib(({ length }) => (unpacked += length));
  for (let at = SIGNATURE_BYTES; type !== 'IEND';) {
    const chunk = bytes.subarray(at, at + CHUNK_FRAME + view.getUint32(at));
    type = String.fromCharCode(...chunk.subarray(4, 8));
    if (at === SIGNATURE_BYTES || NEEDED.includes(type)) {
      bare.set(chunk, kept);
      kept += chunk.length;
    }
    const data = chunk.subarray(8, -4);
    for (let from = 0; type === 'IDAT' && from < data.length; from += PACKED_AT_ONCE) {
      counter.push(data.subarray(from, from + PACKED_AT_ONCE));
      if (unpacked > mostBytes) throw new Error('It holds more than its pixels.');
    }
    at += chunk.length;
  }
  return bare.subarray(0, kept);
}
