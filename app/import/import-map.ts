// Reads a map file's text as it arrives, with the reader that its root element calls for.
import { SaxesParser } from 'saxes';
import type { Scene } from '../scene/types';
import { buildScene } from './build-scene';
import { osmReader } from './osm/reader';
import { ImportError, type ImportOptions, type ImportReport, type MapReader, type StreetMap } from './street-map';
import { sumoReader } from './sumo/reader';

type Chunks = AsyncIterable<string> | Iterable<string>;

const READERS = new Map<string, (options: ImportOptions) => MapReader>([
  ['osm', osmReader],
  ['net', sumoReader],
]);
/** The parser holds every open element, so a small packed file of them could take all memory. */
const DEEPEST_NESTING = 64;
const FORMATS = 'Greenwave reads OpenStreetMap XML (.osm, .osm.gz) and SUMO networks (.net.xml)';
export const PBF_REFUSAL = 'this is an OpenStreetMap PBF file; convert it first: osmium cat map.osm.pbf -o map.osm';

export async function importMap(
  chunks: Chunks,
  options: ImportOptions = {},
): Promise<{ scene: Scene; report: ImportReport }> {
  return buildScene(await readMap(chunks, options), options);
}

export async function readMap(chunks: Chunks, options: ImportOptions = {}): Promise<StreetMap> {
  const parser = new SaxesParser();
  const earlyComments: string[] = [];
  let depth = 0;
  let reader: MapReader | undefined;
  let [hasBegun, hasEnded] = [false, false];
  const place = () => `line ${parser.line}`;
  parser.on('error', ({ message }) => {
    const cause = message.replace(/^\d+:\d+: /, '').replace(/\.$/, '');
    throw new ImportError(
      hasEnded ? 'the file ends too soon; it may be a broken download' : `not valid XML (${cause})`,
    );
  });
  parser.on('comment', (text) => (reader ? reader.comment?.(text) : earlyComments.push(text)));
  parser.on('closetag', ({ name }) => {
    depth--;
    reader?.close?.(name);
  });
  parser.on('opentag', ({ name, attributes }) => {
    if (++depth > DEEPEST_NESTING) throw new ImportError('nested too deeply to be a map');
    if (!reader) {
      reader = READERS.get(name)?.(options);
      if (!reader) throw new ImportError(`<${name.slice(0, 40)}> does not start a map. ${FORMATS}`);
      for (const text of earlyComments) reader.comment?.(text);
    }
    reader.open(name, attributes);
  });
  const write = (text: string | null) => {
    const where = text === null ? place() : undefined;
    try {
      parser.write(text);
    } catch (error) {
      throw error instanceof ImportError ? new ImportError(`${where ?? place()}: ${error.message}`) : error;
    }
  };
  for await (const chunk of chunks) {
    const text = hasBegun ? chunk : chunk.trimStart();
    if (text === '') continue;
    if (!hasBegun && !text.startsWith('<'))
      throw new ImportError(text.slice(0, 40).includes('OSMHeader') ? PBF_REFUSAL : `not XML. ${FORMATS}`);
    hasBegun = true;
    write(text);
  }
  if (!hasBegun) throw new ImportError('the file is empty');
  hasEnded = true;
  write(null);
  return reader!.finish();
}
