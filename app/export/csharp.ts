// C# classes for the export, written from its JSON Schema. They are plain fields, which is all that Unity's JsonUtility
// reads. It would take an enum for a number, so an enum's text stays a string.
import { z } from 'zod';
import { EXPORT_FORMAT, EXPORT_VERSION, exportSchema } from './schema';

interface Shape {
  $ref?: string;
  $defs?: Record<string, Shape>;
  type?: string;
  description?: string;
  enum?: string[];
  maximum?: number;
  items?: Shape;
  properties?: Record<string, Shape>;
}

const LARGEST_INT = 2 ** 31 - 1;
const LARGEST_FLOAT = 3.4e38;

const EXTRA_MEMBERS: Record<string, string[]> = {
  Export: [`public const string Format = "${EXPORT_FORMAT}";`, `public const int Version = ${EXPORT_VERSION};`],
  Point: [
    '#if UNITY_5_3_OR_NEWER',
    'public static implicit operator UnityEngine.Vector3(PointData p) => new UnityEngine.Vector3(p.x, p.y, p.z);',
    '#endif',
  ],
};

const capitalised = (word: string): string => word[0].toUpperCase() + word.slice(1);
const singular = (word: string): string => word.replace(/ies$/, 'y').replace(/(?<=o|ch)es$|s$/, '');
const indented = (lines: string[]): string[] => lines.map((line) => line && `    ${line}`);

function commentOn(shape: Shape): string[] {
  const choices = (shape.items ?? shape).enum?.map((choice) => `"${choice}"`).join(', ');
  const text = [shape.description ?? shape.items?.description, choices && `One of ${choices}`].filter(Boolean);
  const escaped = text.join('. ').replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  return escaped ? [`/// <summary>${escaped}.</summary>`] : [];
}

export function csharpClasses(): string {
  const root = z.toJSONSchema(exportSchema) as Shape;
  const classes = new Map<string, string[]>();

  function typeOf(shape: Shape, name: string): string {
    const shared = shape.$ref?.split('/').at(-1);
    if (shared) return typeOf(root.$defs![shared], shared);
    if (shape.type === 'array') return `${typeOf(shape.items!, singular(name))}[]`;
    if (shape.type === 'object') return classOf(shape, name);
    if (shape.type === 'integer') return shape.maximum! > LARGEST_INT ? 'long' : 'int';
    if (shape.type === 'number') return shape.maximum! > LARGEST_FLOAT ? 'double' : 'float';
    if (shape.type === 'boolean') return 'bool';
    if (shape.type === 'string') return 'string';
    throw new Error(`${name} has a shape that JsonUtility cannot read`);
  }

  function classOf(shape: Shape, name: string): string {
    if (!classes.has(name)) {
      // Its place comes before those of its parts.
      classes.set(name, []);
      const fields = Object.entries(shape.properties!).flatMap(([key, field]) => [
        ...commentOn(field),
        `public ${typeOf(field, (shape === root ? '' : name) + capitalised(key))} ${key};`,
      ]);
      const head = `public partial ${name === 'Point' ? 'struct' : 'class'} ${name}Data`;
      classes.set(name, ['[Serializable]', head, '{', ...indented([...fields, ...(EXTRA_MEMBERS[name] ?? [])]), '}']);
    }
    return `${name}Data`;
  }

  classOf(root, 'Export');
  const body = [...classes.values()].flatMap((lines) => ['', ...lines]).slice(1);
  return ['using System;', '', 'namespace Greenwave', '{', ...indented(body), '}', ''].join('\n');
}
