// What JSON.parse does not do: give the line of a mistake or of a value, notice a repeated key, and stop at a limit.
import { printParseErrorCode, visit, type JSONPath } from 'jsonc-parser';
import { CONFLICT, CONFLICT_MARK } from './file-kind';
import { LIMITS } from './limits';

export class SceneError extends Error {}

/** Far more than any record has. */
const MOST_KEYS = 100;
const QUOTED_LENGTH = 60;

export const shortened = (text: string): string =>
  text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}…` : text;

export function checkSyntax(text: string): void {
  if (text.trim() === '') throw new SceneError('the file is empty');
  const refuse = (line: number, column: number, cause: string) => {
    throw new SceneError(`line ${line + 1}, column ${column + 1}: ${cause}`);
  };
  const open: { keys?: Set<string>; entries: number }[] = [];
  let values = 0;
  const count = (line: number, column: number) => {
    const parent = open.at(-1);
    if (parent && ++parent.entries > (parent.keys ? MOST_KEYS : LIMITS.listEntries))
      refuse(line, column, parent.keys ? 'too many keys for a record' : pastLimit(LIMITS.listEntries, 'in one list'));
    if (++values > LIMITS.values) refuse(line, column, pastLimit(LIMITS.values, 'values in one file'));
  };
  const begin = (line: number, column: number, keys?: Set<string>) => {
    count(line, column);
    if (open.push({ keys, entries: 0 }) > LIMITS.nesting) refuse(line, column, 'nested too deeply to be a scene');
  };
  visit(
    text,
    {
      onObjectBegin: (_offset, _length, line, column) => begin(line, column, new Set()),
      onArrayBegin: (_offset, _length, line, column) => begin(line, column),
      onLiteralValue: (_value, _offset, _length, line, column) => count(line, column),
      onObjectEnd: () => void open.pop(),
      onArrayEnd: () => void open.pop(),
      onObjectProperty: (key, _offset, _length, line, column) => {
        const keys = open.at(-1)!.keys!;
        if (keys.has(key)) refuse(line, column, `the key ${JSON.stringify(shortened(key))} appears twice`);
        keys.add(key);
      },
      onError: (code, offset, length, line, column) => {
        if (CONFLICT_MARK.test(text.slice(offset, offset + QUOTED_LENGTH))) refuse(line, column, CONFLICT);
        if (open.length > 0 && offset + length >= text.length && text[offset] !== '}')
          refuse(line, column, 'the file ends too soon; it may have been cut short');
        const words = printParseErrorCode(code).replace(/\B[A-Z]/g, ' $&');
        const found = JSON.stringify(shortened(text.slice(offset, offset + length)));
        refuse(line, column, `not valid JSON (${words.toLowerCase()}, at ${found})`);
      },
    },
    { disallowComments: true },
  );
}

const pastLimit = (limit: number, what: string) => `more than the limit of ${limit.toLocaleString('en')} ${what}`;

/** For each place, the line of its value or else of the nearest that holds it. A tree of a large file takes gigabytes. */
export function linesOf(text: string, places: JSONPath[]): number[] {
  const lines = places.map(() => 1);
  const pass = (line: number, path: JSONPath): boolean => {
    const leadsTo = places.map((place) => path.every((key, depth) => key === place[depth]));
    leadsTo.forEach((isOnWay, index) => isOnWay && (lines[index] = line + 1));
    return leadsTo.includes(true);
  };
  visit(text, {
    onObjectBegin: (_offset, _length, line, _column, path) => pass(line, path()),
    onArrayBegin: (_offset, _length, line, _column, path) => pass(line, path()),
    onLiteralValue: (_value, _offset, _length, line, _column, path) => void pass(line, path()),
    // Without these, the parser never stops skipping.
    onObjectEnd: () => undefined,
    onArrayEnd: () => undefined,
  });
  return lines;
}
