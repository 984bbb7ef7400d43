import type { Anchor } from '../../../app/edits/roads/anchors';
import type { Draft } from '../../../app/edits/roads/lay';
import { degreesApart, gradeOf, halfWidthOf, lanesOf, reachOf } from '../../../app/edits/roads/lines';
import { isOneWay } from '../../../app/edits/roads/ramps';
import { stepsOver } from '../../../app/edits/roads/spans';
import { wrapDegrees } from '../../../app/maths/angles';
import { headingOf } from '../../../app/maths/vectors';
import { armIdsOf } from '../../../app/scene/lookup';
import type { Point, Scene } from '../../../app/scene/types';
import type { Feedback, GhostRoad } from '../tool';
import { figure, heightWords, hintOf, mentionOf } from '../wording';

const MOST_STEPS = 200;

function samplesOf({ spans }: Draft) {
  const step = Math.max(2, spans.reduce((sum, { length }) => sum + length, 0) / MOST_STEPS);
  return spans.flatMap((span, index) =>
    stepsOver(0, span.length, step)
      .slice(index === 0 ? 0 : 1)
      .map((along) => ({ ...span.at(along), elevation: span.elevationAt(along) })),
  );
}

export function ghostOf(scene: Scene, draft: Draft): GhostRoad | undefined {
  const samples = samplesOf(draft);
  if (samples.length === 0) return undefined;
  return {
    line: samples.map(({ point }) => point),
    elevations: samples.map(({ elevation }) => elevation),
    halfWidth: halfWidthOf(scene, draft),
    reach: reachOf(scene, draft),
    oneWay: isOneWay(scene, draft) ? (lanesOf(scene, draft).forward > 0 === !draft.isBackwards ? 1 : -1) : 0,
    refused: draft.refusal !== undefined,
  };
}

/** The angle is to the nearest road that it starts from, or else a compass bearing. The grade is the steepest. */
export function figuresOf(draft: Draft, arms: Point[]): string | undefined {
  const samples = samplesOf(draft);
  if (samples.length === 0) return undefined;
  const [first, last] = [samples[0], samples.at(-1)!];
  const grade = samples
    .map(({ direction }) => gradeOf(direction))
    .reduce((a, b) => (Math.abs(b) > Math.abs(a) + 1e-3 ? b : a));
  const turn = samples
    .slice(1)
    .reduce(
      (sum, { direction }, index) => sum + wrapDegrees(headingOf(direction) - headingOf(samples[index].direction)),
      0,
    );
  const angle =
    arms.length > 0
      ? `${figure(Math.min(...arms.map((arm) => degreesApart(arm, first.direction))), 0)}°`
      : `bearing ${Math.round(540 - headingOf(first.direction)) % 360}°`;
  const { elevation } = draft.spans.at(-1)!.to;
  return hintOf(
    `${figure(
      draft.spans.reduce((sum, { length }) => sum + length, 0),
      0,
    )} m`,
    angle,
    Math.abs(turn) >= 1 && `turns ${figure(Math.abs(turn), 0)}°`,
    `${figure(100 * grade, 0)}% grade`,
    last.elevation !== 0 && heightWords(elevation),
  );
}

/** Shows what an end is tied to. */
export function tieOf(
  scene: Scene,
  { point, nodeId, hit }: Anchor,
  isStart: boolean,
): Pick<Feedback, 'cue' | 'hovered'> {
  if (hit) {
    const hovered = { kind: 'roads', id: hit.road.id } as const;
    return {
      hovered,
      cue: {
        point,
        label: `${isStart ? 'Branch from' : 'Join'} ${hit.road.name ? mentionOf(scene, hovered) : 'road'}`,
      },
    };
  }
  if (nodeId === undefined) return {};
  const isDeadEnd = armIdsOf(scene, nodeId).length === 1;
  return { cue: { point, label: isStart ? (isDeadEnd ? 'Extend road' : 'Branch here') : 'Connect' } };
}
