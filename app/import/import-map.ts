// Reads a map file's text as it arrives, with the reader that its root element calls for.
import { SaxesParser } from 'saxes';
import { CONFLICT, CONFLICT_MARK } from '../scene/file-kind';
import { shortened } from '../scene/json-text';
import { LIMITS, MAP_LIMITS } from '../scene/limits';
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
const FORMATS = 'Greenwave reads OpenStreetMap XML (.osm, .osm.gz) and SUMO networks (.net.xml)';

export async function importMap(
  chunks: Chunks,
  options: ImportOptions = {},
): Promise<{ scene: Scene; report: ImportReport }> {
  return buildScene(await readMap(chunks, options), options);
}

export async function readMap(chunks: Chunks, options: ImportOptions = {}): Promise<StreetMap> {
  const parser = new SaxesParser();
  const earlyComments: string[] = [];
  let [depth, lastTagEnd, written] = [0, 0, 0];
  let chunkInHand = '';
  let reader: MapReader | undefined;
  let [hasBegun, hasEnded] = [false, false];
  const place = () => `line ${parser.line}`;
  parser.on('error', ({ message }) => {
    const cause = message.replace(/^\d+:\d+: /, '').replace(/\.$/, '');
    if (hasEnded) throw new ImportError('the file ends too soon; it may be a broken download');
    throw new ImportError(CONFLICT_MARK.test(chunkInHand) ? CONFLICT : `not valid XML (${shortened(cause)})`);
  });
  parser.on('doctype', (text) => {
    if (text.includes('<!ENTITY')) throw new ImportError('it defines XML entities, which are not read');
  });
  parser.on('comment', (text) => (reader ? reader.comment?.(text) : earlyComments.push(text)));
  parser.on('closetag', ({ name }) => {
    depth--;
    reader?.close?.(name);
  });
  parser.on('opentag', ({ name, attributes }) => {
    lastTagEnd = parser.position;
    if (++depth > LIMITS.nesting) throw new ImportError('nested too deeply to be a map');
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
      if ((written += text?.length ?? 0) - lastTagEnd > MAP_LIMITS.tagLength)
        throw new ImportError(`a tag, text or comment is longer than the limit of ${MAP_LIMITS.tagLength / 1e6} MB`);
    } catch (error) {
      throw error instanceof ImportError ? new ImportError(`${where ?? place()}: ${error.message}`) : error;
    }
  };
  for await (const chunk of chunks) {
    const text = hasBegun ? chunk : chunk.trimStart();
    if (text === '') continue;
    if (!hasBegun && !text.startsWith('<')) throw new ImportError(`not XML. ${FORMATS}`);
    hasBegun = true;
    write((chunkInHand = text));
  }
  if (!hasBegun) throw new ImportError('the file is empty');
  hasEnded = true;
  write(null);
  return reader!.finish();
}
