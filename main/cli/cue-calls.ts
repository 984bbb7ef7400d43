// `--cue NAME@SECONDS`: the calls that a game would make.
import { InvalidArgumentError } from 'commander';
import { addTo } from '../../app/maths/lists';
import { requireCues } from '../../app/scene/cues';
import type { Scene } from '../../app/scene/types';
import { toSteps } from '../../app/signals/plan';
import { aboutFile } from './files';

export interface CueCall {
  name: string;
  seconds: number;
}

export function addCueCall(text: string, calls: CueCall[] = []): CueCall[] {
  const [, name, seconds] = /^(.+)@(\d*\.?\d+)$/s.exec(text) ?? [];
  if (!name) throw new InvalidArgumentError('It must be a name, an @ and the seconds from 0, as in "clear@90".');
  return [...calls, { name, seconds: Number(seconds) }];
}

/** By step, the ids of the cues to fire. Throws for a call that would fire none. */
export function scheduleCalls(file: string, scene: Scene, calls: CueCall[], runSeconds: number): Map<number, string[]> {
  const schedule = new Map<number, string[]>();
  for (const { name, seconds } of calls) {
    const [step, ids] = [toSteps(seconds), aboutFile(file, () => requireCues(scene, name)).map(({ id }) => id)];
    if (step > toSteps(runSeconds))
      throw new Error(`--cue ${name}@${seconds} is after the run's end, at ${runSeconds} s`);
    for (const id of ids) addTo(schedule, step, id);
  }
  return schedule;
}
