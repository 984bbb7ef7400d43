// The corridor that the editor shows, in both directions. News of it goes with a frame, about once a simulated second.
import { STEPS_PER_SECOND } from '../../app/signals/plan';
import type { CorridorNews, CorridorTrack } from '../protocol/corridor';
import type { World } from '../state/state';
import { TrackRecorder } from './track-recorder';

export class CorridorWatch {
  private readonly recorders: TrackRecorder[];
  private validUntil = Infinity;
  private reported: World['network'] | undefined;

  constructor(
    readonly tracks: CorridorTrack[],
    readonly serial: number,
  ) {
    this.recorders = tracks.map((track) => new TrackRecorder(track));
  }

  beforeStep(world: World): void {
    for (const recorder of this.recorders) recorder.beforeStep(world);
  }

  noteJump({ state }: World): void {
    const time = state.step / STEPS_PER_SECOND;
    this.validUntil = Math.min(this.validUntil, time);
    for (const recorder of this.recorders) recorder.noteJump(time);
  }

  takeNews(world: World): CorridorNews | undefined {
    const { serial, validUntil, recorders } = this;
    if (this.reported === world.network && validUntil === Infinity && !recorders[0].hasNews) return undefined;
    [this.reported, this.validUntil] = [world.network, Infinity];
    const time = world.state.step / STEPS_PER_SECOND;
    return { serial, validUntil, time, tracks: recorders.map((recorder) => recorder.takeNews(world)) };
  }
}
