import type { Export } from './schema';

const RECORDS_IN_A_PIECE = 200;

/** The longest lists make each record as it is written. They read nothing that a later compile changes. */
export type Records = { [Key in keyof Export]: Export[Key] extends (infer Item)[] ? Iterable<Item> : Export[Key] };

/** One record to a line. It comes in pieces, so that a city's text is never held whole. */
export function* textOf(records: Records): Generator<string> {
  for (const [index, [key, value]] of Object.entries(records).entries()) {
    yield `${index ? ',' : '{'}\n  "${key}": `;
    if (typeof value !== 'object') yield JSON.stringify(value);
    else yield* Symbol.iterator in value ? listText(value) : tableText(value);
  }
  yield '\n}\n';
}

function* listText(records: Iterable<unknown>): Generator<string> {
  let [text, count] = ['', 0];
  for (const record of records) {
    text += `${count ? ',' : '['}\n    ${JSON.stringify(record)}`;
    if (++count % RECORDS_IN_A_PIECE > 0) continue;
    yield text;
    text = '';
  }
  yield count ? `${text}\n  ]` : '[]';
}

function* tableText(table: object): Generator<string> {
  const columns = Object.entries(table).filter(([, value]) => value !== undefined);
  yield '{';
  for (const [index, [key, value]] of columns.entries()) yield `${index ? ',' : ''}"${key}":${JSON.stringify(value)}`;
  yield '}';
}
