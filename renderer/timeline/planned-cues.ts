import { displayName } from '../../app/scene/lookup';
import { useDocument } from '../document/document';
import { useIsRunning } from '../simulation/client';
import { useTimeline } from '../simulation/timeline';

/** The timed cues that the run has yet to reach. */
export function usePlannedCues(): { id: string; name: string; time: number }[] {
  const cues = useDocument(({ scene }) => scene.cues);
  const isStopped = !useIsRunning();
  const timed = cues.flatMap((cue) =>
    cue.when.on === 'time' ? { id: cue.id, name: displayName(cue), time: cue.when.at } : [],
  );
  // Not the run's end itself, which changes with every frame.
  const next = useTimeline(({ end }) => Math.min(...timed.flatMap(({ time }) => (time > end ? time : []))));
  return isStopped ? timed : timed.filter(({ time }) => time >= next);
}
