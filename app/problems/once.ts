import { refKey } from '../scene/lookup';
import type { ObjectRef } from '../scene/types';

/** Gives a test that is true only the first time that it is asked about the same objects, in any order. */
export function firstTimeTest(): (objects: ObjectRef[]) => boolean {
  const seen = new Set<string>();
  return (objects) => seen.size < seen.add(JSON.stringify(objects.map(refKey).sort())).size;
}
