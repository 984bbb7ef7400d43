// All that a lane adds to its layout and that takes work to find: its gates, its bends and its indicators.
import { addTo } from '../maths/lists';
import type { Settings } from '../scene/types';
import type { SignalPlan } from '../signals/plan';
import { bendsOf } from './bends';
import type { Conflict } from './conflicts/conflict';
import { conflictGates, gateOver, inOrder, keepClearGates, stopLineGate } from './gates';
import { turnsOn } from './indicators';
import type { Layout } from './layout-types';
import { passagesByLane, type Passage } from './passages';
import { trimmed } from './pool';
import { turnGates } from './roads/junction-gates';
import type { Gate, NetworkLane } from './types';

export type LaneRules = Pick<NetworkLane, 'bendSpeeds' | 'tightBend' | 'gates' | 'conflicts' | 'alongside' | 'turns'>;

/** Claims alone keep order in these, with no need to look at the other lane. */
const isClaimedThroughout = (conflict: Conflict) => conflict.needsClaim && conflict.claimEnd === conflict.end;

const needsWatching = (conflict: Conflict) =>
  conflict.alongside && !(isClaimedThroughout(conflict) && isClaimedThroughout(conflict.rival));

export class RuleMaker {
  private readonly planOf: Map<string, SignalPlan>;
  private readonly lightsOn = new Map<number, Gate[]>();
  private readonly footGatesOn = new Map<number, Gate[]>();
  private readonly passages: Passage[][];

  constructor(
    private readonly layout: Layout,
    signals: SignalPlan[],
    private readonly side: Settings['drivingSide'],
  ) {
    this.planOf = new Map(signals.map((plan) => [plan.id, plan]));
    this.passages = passagesByLane(layout);
    for (const { lane, start, end } of layout.footCrossings) {
      addTo(this.footGatesOn, lane, gateOver(lane, start, end));
    }
    for (const line of layout.stopLines) {
      const gate = stopLineGate(
        line,
        this.planOf.get(line.crossingId)!.firstLight,
        layout.lanes[line.lane].curve.length,
      );
      addTo(this.lightsOn, line.lane, gate);
    }
  }

  /** The gates have no index and no rival gates yet. */
  rulesOf(index: number, conflicts: Conflict[], old: NetworkLane | undefined): LaneRules {
    const { layout, passages, side } = this;
    const lane = layout.lanes[index];
    const { turn, curve } = lane;
    const junction = turn && layout.junctions.get(turn.nodeId);
    const claimed = conflicts.filter(({ needsClaim }) => needsClaim);
    const gates =
      turn && junction && junction.control !== 'none'
        ? turnGates({ lane: index, turn, junction, plan: this.planOf.get(junction.id) }, claimed, layout.lanes, side)
        : conflictGates(index, claimed, passages, side);
    if (passages[index].length > 0) {
      gates.unshift(...(this.lightsOn.get(index) ?? []), ...keepClearGates(index, passages[index]));
    }
    gates.push(...(this.footGatesOn.get(index) ?? []));
    inOrder(gates).forEach((gate, place) => {
      gate.conflicts = trimmed(gate.conflicts);
      gate.yields = trimmed(gate.yields);
      gate.lights = trimmed(gate.lights);
      for (const conflict of gate.conflicts) conflict.gateOnLane = place;
    });
    const { bendSpeeds, tightBend } = old?.curve === curve ? old : bendsOf(curve);
    return {
      bendSpeeds,
      tightBend,
      gates: trimmed(gates),
      conflicts,
      alongside: trimmed(conflicts.filter(needsWatching).sort((a, b) => a.start - b.start)),
      turns: trimmed(turnsOn(lane, layout.lanes, passages[index])),
    };
  }
}
