// The railway's moving parts: each block signal's lit lamp, and the barriers' booms and flashing lights.
import { Group } from 'three';
import { packMeshes } from '../../../app/meshes/mesh';
import { BOOM_RAISED, boomMesh, FLASH_SECONDS, type Lineside } from '../../../app/meshes/rail/lineside';
import { LAMP_COLOURS } from '../../../app/meshes/signal';
import { sameItems } from '../../../app/scene/list-changes';
import { LIGHT, POSE, type Report } from '../../../sim/protocol/frame';
import { BOOM_SECONDS } from '../../../sim/protocol/rail';
import { Glow } from '../crossings/glow';
import { geometryOf } from '../shading/geometry';
import { sceneryMaterial } from '../shading/materials';
import { Batch } from '../vehicles/batch';

export class LinesideGroup extends Group {
  readonly glow = new Glow();
  private readonly booms = new Batch([{ geometry: geometryOf(packMeshes([boomMesh()])), material: sceneryMaterial }]);
  /** By node, how far down the booms are that are not right up, from 0 to 1. */
  private readonly lowered = new Map<string, number>();
  private time = 0;
  private shown: unknown[] = [];

  constructor() {
    super();
    this.add(this.glow, this.booms);
  }

  show(sites: Lineside[], report: Report | undefined): void {
    this.visible = sites.length > 0;
    if (!this.visible || sameItems([sites, report], this.shown)) return;
    this.shown = [sites, report];
    this.moveBooms(report);
    const reds = new Set(report?.rail?.redSignals);
    const flashing = new Set(report?.rail?.barriers.map(({ nodeId }) => nodeId));
    const flash = Math.floor(this.time / FLASH_SECONDS) & 1;
    const [red, green] = [LAMP_COLOURS[LIGHT.red], LAMP_COLOURS[LIGHT.green]];
    const [signals, barriers] = [sites.flatMap((site) => site.signals), sites.flatMap((site) => site.barriers)];
    this.glow.setLamps([
      ...signals.map((site) =>
        reds.has(site.key) ? { position: site.red, colour: red } : { position: site.green, colour: green },
      ),
      ...barriers.flatMap(({ nodeId, lamps }) => (flashing.has(nodeId) ? { position: lamps[flash], colour: red } : [])),
    ]);
    for (const { nodeId, pivot, across, length } of barriers) {
      const pose: number[] = [];
      [pose[POSE.x], pose[POSE.y], pose[POSE.z]] = pivot;
      pose[POSE.heading] = Math.atan2(across.x, across.z);
      pose[POSE.pitch] = BOOM_RAISED * (1 - (this.lowered.get(nodeId) ?? 0));
      this.booms.place(pose, 0, [1, 1, length]);
    }
    this.booms.finish();
  }

  release(): void {
    this.glow.geometry.dispose();
    this.booms.release();
  }

  /** The simulation lowers them. It has no more to do with them once a train has passed, so they are raised here. */
  private moveBooms(report: Report | undefined): void {
    const time = report?.time ?? 0;
    const risen = time < this.time || !report ? 1 : (time - this.time) / BOOM_SECONDS;
    for (const [nodeId, down] of this.lowered) {
      if (down > risen) this.lowered.set(nodeId, down - risen);
      else this.lowered.delete(nodeId);
    }
    for (const { nodeId, down } of report?.rail?.barriers ?? [])
      this.lowered.set(nodeId, Math.max(down, this.lowered.get(nodeId) ?? 0));
    this.time = time;
  }
}
