// What the editor is told of the town. Counting takes a pass over every place, so it is done once a simulated second.
import type { Scene } from '../../app/scene/types';
import { STEPS_PER_SECOND } from '../../app/signals/plan';
import { citizenOfBody, reportCitizen, reportCity, reportPlace } from '../citizens/reports';
import type { PlaceReport, TownReport } from '../protocol/city';
import type { World } from '../state/state';

export class TownWatch {
  private counted: { scene: Scene; second: number; report: TownReport | undefined } | undefined;

  /** `placeIds` are the selected buildings. */
  constructor(readonly placeIds: string[] = []) {}

  report(world: World, watchedBody: number | undefined): TownReport | undefined {
    const { scene, state } = world;
    const second = Math.floor(state.step / STEPS_PER_SECOND);
    if (this.counted?.scene !== scene || this.counted.second !== second) {
      const city = reportCity(world);
      this.counted = { scene, second, report: city && { city, places: this.sumOfPlaces(world), citizen: undefined } };
    }
    const { report } = this.counted;
    const citizen = report && watchedBody !== undefined ? citizenOfBody(world, watchedBody) : undefined;
    return citizen === undefined ? report : { ...report!, citizen: reportCitizen(world, citizen) };
  }

  private sumOfPlaces(world: World): PlaceReport | undefined {
    const reports = this.placeIds.flatMap((id) => reportPlace(world, id) ?? []);
    const sum = (key: keyof PlaceReport) => reports.reduce((total, report) => total + report[key], 0);
    if (reports.length === 0) return undefined;
    return { capacity: sum('capacity'), taken: sum('taken'), present: sum('present'), turnedAway: sum('turnedAway') };
  }
}
