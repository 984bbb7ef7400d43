import type { ObjectRef, Point } from '../scene/types';

export interface Problem {
  severity: 'error' | 'warning';
  /** The kind of problem, for scripts: "head-on-overlap". */
  code: string;
  message: string;
  objects: ObjectRef[];
  position?: Point;
}
