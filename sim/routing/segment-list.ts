// The columns of a graph's segments while it is being made: some worked out, and most copied from before an edit.
import { grown } from '../state/table';
import type { Segments } from './segments';

type Columns = Pick<Segments, 'via' | 'end' | 'points' | 'firstLight' | 'lights'>;

export class SegmentList {
  count = 0;
  private lightCount = 0;
  private readonly columns: Columns = {
    via: new Int32Array(),
    end: new Int32Array(),
    points: new Int32Array(),
    firstLight: new Int32Array(1),
    lights: new Int32Array(),
  };

  add(via: number, end: number, points: number, lights: number[]): void {
    const { columns } = this;
    this.makeRoom(1, lights.length);
    columns.via[this.count] = via;
    columns.end[this.count] = end;
    columns.points[this.count] = points;
    for (const light of lights) columns.lights[this.lightCount++] = light;
    columns.firstLight[++this.count] = this.lightCount;
  }

  /** Those of `old` from one up to but not including another. */
  copy(old: Columns, from: number, to: number): void {
    const { columns } = this;
    const lights = old.lights.subarray(old.firstLight[from], old.firstLight[to]);
    this.makeRoom(to - from, lights.length);
    for (const name of ['via', 'end', 'points'] as const) columns[name].set(old[name].subarray(from, to), this.count);
    columns.lights.set(lights, this.lightCount);
    const shift = this.lightCount - old.firstLight[from];
    for (let segment = from; segment < to; segment++)
      columns.firstLight[++this.count] = old.firstLight[segment + 1] + shift;
    this.lightCount += lights.length;
  }

  finish(): Columns {
    const { via, end, points, firstLight, lights } = this.columns;
    return {
      via: via.slice(0, this.count),
      end: end.slice(0, this.count),
      points: points.slice(0, this.count),
      firstLight: firstLight.slice(0, this.count + 1),
      lights: lights.slice(0, this.lightCount),
    };
  }

  private makeRoom(segments: number, lights: number): void {
    const { columns } = this;
    if (this.count + segments > columns.via.length) {
      for (const name of ['via', 'end', 'points'] as const)
        columns[name] = grown(columns[name], 2 * (this.count + segments));
      columns.firstLight = grown(columns.firstLight, columns.via.length + 1);
    }
    if (this.lightCount + lights > columns.lights.length)
      columns.lights = grown(columns.lights, 2 * (this.lightCount + lights));
  }
}
