// The past of a run, as far back as it can be rewound. Times are in seconds.
import type { Strips } from '../../app/meshes/lane-strips';
import type { Point } from '../../app/scene/types';

export interface Mark {
  kind: 'jam' | 'removal' | 'edit' | 'cue';
  time: number;
  /** An edit's or a cue's name. */
  label?: string;
  cueId?: string;
  position?: Point;
}

/** How many vehicles were in jams over the seconds before `time`. */
export interface JamSample {
  time: number;
  vehicles: number;
}
export const JAM_SAMPLE_SECONDS = 5;

export interface Happenings {
  marks: Mark[];
  jams: JamSample[];
}

export interface Timeline {
  start: number;
  /** The furthest that the run has been. */
  end: number;
  /** Whether edits lie between this moment and the end. */
  hasEditsAhead: boolean;
  /** The serial of the last seek. */
  seek: number;
  /** These two are left out while they are as they were last sent. */
  happenings?: Happenings;
  /** The lanes of this moment that later edits moved or took away. */
  former?: Strips | null;
}
