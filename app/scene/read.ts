// Turns a file into a scene, or into an error that gives the line, the place in the scene and the cause.
import type { z } from 'zod';
import { EXPORT_FORMAT } from '../export/schema';
import { variantFaults } from '../variants/faults';
import { completeScene } from './complete';
import { mistakenKind } from './file-kind';
import { brokenFolders, settleFolders } from './folders';
import { brokenReferences, duplicateIds, duplicateTiles, excessLength, excessTypes, type Fault } from './integrity';
import { brokenCues } from './integrity-cues';
import { checkSyntax, linesOf, SceneError, shortened } from './json-text';
import { LIMITS } from './limits';
import { SCENE_FORMAT, SCENE_VERSION, sceneFileSchema } from './schema';
import type { Scene } from './types';

const FAULTS_SHOWN = 5;
/** In a longer text the first fault ends the search, since a million of them would take gigabytes. */
const FULLY_SEARCHED = 500_000;

export { SceneError };

export function checkFileSize(bytes: number): void {
  if (bytes > LIMITS.fileBytes) throw new SceneError(`larger than the limit of ${LIMITS.fileBytes / 1024 / 1024} MB`);
}

export function readScene(bytes: Uint8Array): Scene {
  checkFileSize(bytes.length);
  const mistake = mistakenKind(bytes, 'scene');
  if (mistake) throw new SceneError(mistake);
  let text: string;
  try {
    text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new SceneError('not UTF-8 text; if this is a scene, save it again with the UTF-8 encoding');
  }
  return parseScene(text);
}

export function parseScene(text: string): Scene {
  checkSyntax(text);
  const json: unknown = JSON.parse(text);
  checkKind(json);
  const search = { error: describeIssue, abortEarly: text.length > FULLY_SEARCHED };
  const file = sceneFileSchema.safeParse(json, search);
  if (!file.success) throw errorFor(text, file.error.issues.flatMap(faultsOf));
  const scene = completeScene(file.data);
  const faults = [
    ...duplicateIds(file.data),
    ...duplicateTiles(file.data),
    ...brokenReferences(scene),
    ...brokenFolders(scene),
    ...brokenCues(scene),
    ...excessLength(scene),
    ...excessTypes(scene),
    ...variantFaults(scene, (schema, value) => schema.safeParse(value, search).error?.issues.flatMap(faultsOf) ?? []),
  ];
  if (faults.length) throw errorFor(text, faults);
  return settleFolders(scene);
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
  if (issue.code === 'too_big' && issue.origin === 'array' && !issue.exact)
    return `more than the limit of ${issue.maximum.toLocaleString('en')} entries`;
  if (issue.code === 'too_big' && issue.origin === 'string')
    return `longer than the limit of ${issue.maximum.toLocaleString('en')} characters`;
  return undefined;
}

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
  const shown = faults.slice(0, FAULTS_SHOWN);
  const numbers = linesOf(
    text,
    shown.map(({ place }) => place),
  );
  const lines = shown.map(({ place, cause }, index) => {
    const keys = place.map((key) => (typeof key === 'number' ? `[${key}]` : `.${shortened(key)}`)).join('');
    return `line ${numbers[index]}, ${keys.slice(1)}: ${cause}`;
  });
  if (faults.length > FAULTS_SHOWN) lines.push(`and ${faults.length - FAULTS_SHOWN} more`);
  return new SceneError(lines.join('\n'));
}
