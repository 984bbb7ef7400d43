// Turns a file into a scene, or into an error that gives the line, the place in the scene and the cause.
import { findNodeAtLocation, parseTree, printParseErrorCode, visit } from 'jsonc-parser';
import type { z } from 'zod';
import { EXPORT_FORMAT } from '../export/schema';
import { variantFaults } from '../variants/faults';
import { completeScene } from './complete';
import { brokenFolders, settleFolders } from './folders';
import {
  brokenReferences,
  duplicateIds,
  duplicateTiles,
  excessLength,
  excessVehicleTypes,
  type Fault,
} from './integrity';
import { brokenCues } from './integrity-cues';
import { LIMITS } from './limits';
import { SCENE_FORMAT, SCENE_VERSION, sceneFileSchema } from './schema';
import type { Scene } from './types';

const FAULTS_SHOWN = 5;
const DEEPEST_NESTING = 64;
const IMPORT_IT = 'if it is a map, use File › Import Map or greenwave import';

export class SceneError extends Error {}

export function checkFileSize(bytes: number): void {
  if (bytes > LIMITS.fileBytes) throw new SceneError(`larger than the limit of ${LIMITS.fileBytes / 1024 / 1024} MB`);
}

export function readScene(bytes: Uint8Array): Scene {
  checkFileSize(bytes.length);
  if (bytes[0] === 0x1f && bytes[1] === 0x8b) throw new SceneError(`packed with gzip, so not a scene; ${IMPORT_IT}`);
  let text: string;
  try {
    text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new SceneError('not UTF-8 text; if this is a scene, save it again with the UTF-8 encoding');
  }
  if (text.trimStart().startsWith('<')) throw new SceneError(`XML, not a scene; ${IMPORT_IT}`);
  return parseScene(text);
}

export function parseScene(text: string): Scene {
  checkSyntax(text);
  const json: unknown = JSON.parse(text);
  checkKind(json);
  const file = sceneFileSchema.safeParse(json, { error: describeIssue });
  if (!file.success) throw errorFor(text, file.error.issues.flatMap(faultsOf));
  const scene = completeScene(file.data);
  const faults = [
    ...duplicateIds(file.data),
    ...duplicateTiles(file.data),
    ...brokenReferences(scene),
    ...brokenFolders(scene),
    ...brokenCues(scene),
    ...excessLength(scene),
    ...excessVehicleTypes(scene),
    ...variantFaults(scene, valueFaults),
  ];
  if (faults.length) throw errorFor(text, faults);
  return settleFolders(scene);
}

/** JSON.parse gives no line for a mistake, and keeps the last of two equal keys without a word. */
function checkSyntax(text: string): void {
  if (text.trim() === '') throw new SceneError('the file is empty');
  const refuse = (line: number, column: number, cause: string) => {
    throw new SceneError(`line ${line + 1}, column ${column + 1}: ${cause}`);
  };
  const open: Set<string>[] = [];
  const begin = (_offset: number, _length: number, line: number, column: number) => {
    if (open.push(new Set()) > DEEPEST_NESTING) refuse(line, column, 'nested too deeply to be a scene');
  };
  visit(
    text,
    {
      onObjectBegin: begin,
      onArrayBegin: begin,
      onObjectEnd: () => void open.pop(),
      onArrayEnd: () => void open.pop(),
      onObjectProperty: (key, _offset, _length, line, column) => {
        if (open.at(-1)!.has(key)) refuse(line, column, `the key ${JSON.stringify(key)} appears twice`);
        open.at(-1)!.add(key);
      },
      onError: (code, _offset, _length, line, column) => {
        const words = printParseErrorCode(code).replace(/\B[A-Z]/g, ' $&');
        refuse(line, column, `not valid JSON (${words.toLowerCase()})`);
      },
    },
    { disallowComments: true },
  );
}

function checkKind(json: unknown): void {
  const { format, version } = Object(json) as Record<string, unknown>;
  if (format === EXPORT_FORMAT) throw new SceneError('this is an export; open the scene that it was made from');
  if (format !== SCENE_FORMAT) throw new SceneError(`not a Greenwave scene: it has no "format": "${SCENE_FORMAT}"`);
  if (typeof version === 'number' && version > SCENE_VERSION) {
    throw new SceneError(`saved by a newer Greenwave (format version ${version}; this one reads ${SCENE_VERSION})`);
  }
}

export function describeIssue(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.input === undefined) return 'missing';
  if (issue.code === 'too_small' && issue.origin === 'number')
    return `${issue.input} is below the least allowed, ${issue.minimum}`;
  if (issue.code === 'too_big' && issue.origin === 'number')
    return `${issue.input} is above the most allowed, ${issue.maximum}`;
  return undefined;
}

const valueFaults = (schema: z.ZodType, value: unknown): Fault[] =>
  schema.safeParse(value, { error: describeIssue }).error?.issues.flatMap(faultsOf) ?? [];

export function faultsOf(issue: z.core.$ZodIssue): Fault[] {
  const place = issue.path as Fault['place'];
  if (issue.code === 'unrecognized_keys') {
    return issue.keys.map((key) => ({ place: [...place, key], cause: 'this version of Greenwave has no such key' }));
  }
  if (issue.code === 'invalid_union' && issue.errors.length) {
    // The form that failed deepest is the one that was meant.
    const meant = issue.errors.find((issues) => issues.some(({ path }) => path.length > 0)) ?? issue.errors[0];
    return meant.flatMap(faultsOf).map((fault) => ({ ...fault, place: [...place, ...fault.place] }));
  }
  return [{ place, cause: issue.message.replace(/^Invalid (input|option): /, '') }];
}

function errorFor(text: string, faults: Fault[]): SceneError {
  const tree = parseTree(text)!;
  const lines = faults.slice(0, FAULTS_SHOWN).map(({ place, cause }) => {
    const node = findNodeAtLocation(tree, place) ?? findNodeAtLocation(tree, place.slice(0, -1)) ?? tree;
    const line = text.slice(0, node.offset).split(/\r\n?|\n/).length;
    const keys = place.map((key) => (typeof key === 'number' ? `[${key}]` : `.${key}`)).join('');
    return `line ${line}, ${keys.slice(1)}: ${cause}`;
  });
  if (faults.length > FAULTS_SHOWN) lines.push(`and ${faults.length - FAULTS_SHOWN} more`);
  return new SceneError(lines.join('\n'));
}
