// Says what a file is that was given by mistake, and what to do with it. It only words a refusal: no reading depends on it.
/* eslint-disable no-control-regex -- Binary formats are known by such characters. */
import { BAKE_GENERATOR } from '../bake/options';
import { EXPORT_FORMAT } from '../export/schema';
import { SCENE_FORMAT } from './schema';

type Wanted = 'scene' | 'map';

const HEAD_BYTES = 1024;
const IMPORT_IT = 'if it is a map, use File › Import Map or greenwave import';
const DROP_IT = 'drop it on the editor to add it to a scene';

const formatMark = (format: string) => new RegExp(`^[^<]*?"format"\\s*:\\s*"${format}"`);

/** Tried in turn on the file's first bytes, taken as one character each. */
const KINDS: [mark: RegExp, kind: string, rightFor?: Wanted][] = [
  [/^\0.{0,16}OSMHeader/s, 'an OpenStreetMap PBF file; convert it first: osmium cat map.osm.pbf -o map.osm'],
  [/^\x1f\x8b/, `packed with gzip, so not a scene; ${IMPORT_IT}`, 'map'],
  [/^(PK\x03\x04|BZh\d|7z\xbc\xaf|\xfd7zXZ)/, 'an archive; unpack it first'],
  [new RegExp(`^glTF.*"generator":"${BAKE_GENERATOR}"`, 's'), 'a bake; open the scene that it was made from'],
  [/^glTF|^\{\s*"asset"/, `a glTF model, not a Greenwave scene or a map; ${DROP_IT}`],
  [/^(\x89PNG|\xff\xd8\xff)/, `a picture; ${DROP_IT}`],
  [/^(\xff\xfe|\xfe\xff|([^\0]\0){4}|(\0[^\0]){4})/, 'UTF-16, not UTF-8 text; save it again with the UTF-8 encoding'],
  [/^\0{16}/, 'blank where it should begin, as after a crash or a broken download; restore another copy'],
  [/^version \S+git-lfs/, "Git LFS's pointer to a file, not the file itself; run git lfs pull"],
  [formatMark(EXPORT_FORMAT), 'an export; open the scene that it was made from'],
  [formatMark(SCENE_FORMAT), 'a Greenwave scene or prefab, not a map; use File › Open', 'scene'],
  [/^\{.*("osm3s"|"FeatureCollection")/s, 'a map in JSON; download it as OpenStreetMap XML instead'],
  [/^(\xef\xbb\xbf)?\s*<[?!a-z]/i, `XML, not a scene; ${IMPORT_IT}`, 'map'],
];

/** Gives nothing for a file that may well be what is wanted. */
export function mistakenKind(bytes: Uint8Array, wanted: Wanted): string | undefined {
  const head = String.fromCharCode(...bytes.subarray(0, HEAD_BYTES));
  const [, kind, rightFor] = KINDS.find(([mark]) => mark.test(head)) ?? [];
  return kind && rightFor !== wanted ? `this is ${kind}` : undefined;
}

/** Git's and Perforce's. */
export const CONFLICT_MARK = /^(<{7}( |$)|>{4} ORIGINAL)/m;
export const CONFLICT = 'it holds a merge conflict; resolve it, or take one side whole';
