import { addAfterEffect } from '@react-three/fiber';
import isEqual from 'fast-deep-equal';
import { useEffect, useState } from 'react';
import { Matrix4, Vector3 } from 'three';
import type { Problem } from '../../app/problems/problem';
import { useIsRunning, useSimulation } from '../simulation/client';
import { useTool } from '../tools/tool-state';
import { framePoints } from '../viewport/camera/camera-state';
import { activeCamera, rig } from '../viewport/camera/rig';
import { Label } from '../viewport/labels/Label';
import { keyOf, showProblem, useProblemView } from './actions';
import { FixButton, SeverityIcon } from './parts';

const MOST_MARKERS = 30;
/** Problems nearer than this on screen, in half-heights of the view, share a marker. */
const SAME_SPOT = 0.14;
/** Problems within this many metres cannot be told apart by moving in. */
const SAME_PLACE = 20;
/** With any other tool, a click is meant for the ground behind a marker. */
const SELECTING_TOOLS: string[] = ['view', 'move', 'rotate', 'scale'];

/** The problems in view, gathered by where they are on screen. */
function gather(problems: Problem[], toScreen: Matrix4): Problem[][] {
  const spots: { x: number; y: number; problems: Problem[] }[] = [];
  const seen = new Vector3();
  for (const problem of problems) {
    if (!problem.position) continue;
    const { x, y, z } = seen.copy(problem.position).applyMatrix4(toScreen);
    if (Math.max(Math.abs(x), Math.abs(y), Math.abs(z)) >= 1) continue;
    const spot = spots.find(
      (each) => Math.abs(each.x - x) * rig.aspect < SAME_SPOT && Math.abs(each.y - y) < SAME_SPOT,
    );
    if (spot) spot.problems.push(problem);
    else if (spots.length < MOST_MARKERS) spots.push({ x, y, problems: [problem] });
  }
  return spots.map((spot) => spot.problems);
}

export function ProblemMarkers() {
  const problems = useSimulation((state) => state.problems);
  const isStopped = !useIsRunning();
  const { chosen, showsMarkers } = useProblemView();
  const isSelecting = useTool(({ active }) => SELECTING_TOOLS.includes(active));
  if (problems.length === 0 || !showsMarkers) return null;
  const open = chosen === undefined ? undefined : problems.find((problem) => keyOf(problem) === chosen);
  return (
    <div className="problem-markers" role="group" aria-label="Problem markers" inert={!isSelecting}>
      {isStopped && <Markers problems={problems} open={open} />}
      {open && (
        <Label at={() => open.position} above={1} data-problem="open" role="note">
          <SeverityIcon severity={open.severity} />
          <span>{open.message}</span>
          <FixButton fix={open.fix} />
        </Label>
      )}
    </div>
  );
}

function Markers({ problems, open }: { problems: Problem[]; open: Problem | undefined }) {
  const [groups, setGroups] = useState<Problem[][]>([]);
  useEffect(() => {
    const others = problems.filter((problem) => problem !== open);
    let last: Matrix4 | undefined;
    function regroup(): void {
      const { projectionMatrix, matrixWorldInverse } = activeCamera();
      const toScreen = new Matrix4().multiplyMatrices(projectionMatrix, matrixWorldInverse);
      if (last?.equals(toScreen)) return;
      const gathered = gather(others, (last = toScreen));
      setGroups((before) => (isEqual(before, gathered) ? before : gathered));
    }
    regroup();
    return addAfterEffect(regroup);
  }, [problems, open]);

  return groups.map((group, index) => (
    <Label key={index} at={() => group[0].position} above={1} data-problem="marker">
      <button title={summaryOf(group)} aria-label={summaryOf(group)} onClick={() => showGroup(group)}>
        <SeverityIcon severity={group[0].severity} />
        {group.length > 1 && group.length}
      </button>
    </Label>
  ));
}

const summaryOf = ([{ message }, ...rest]: Problem[]) =>
  rest.length ? `${message} And ${rest.length} more.` : message;

function showGroup(group: Problem[]): void {
  const points = group.map(({ position }) => position!);
  const first = new Vector3().copy(points[0]);
  const isOnePlace = points.every((point) => first.distanceTo(point) < SAME_PLACE);
  if (isOnePlace) showProblem(group[0]);
  else framePoints(points);
}
