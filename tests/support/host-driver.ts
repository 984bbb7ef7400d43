// The simulation's end of the editor, on a clock that moves on a little whenever it is read.
import { diffScenes } from '../../app/scene/patch';
import { Host } from '../../sim/process/host';

export function driveHost(scene) {
  const timers = new Set();
  const reports = [];
  let [now, report] = [0, undefined];
  const clock = {
    now: () => (now += 0.2),
    after(delay, action) {
      const timer = { at: now + delay, action };
      timers.add(timer);
      return () => timers.delete(timer);
    },
  };
  const host = new Host(({ type, frame }) => {
    if (type !== 'frame') return;
    reports.push((report = frame.report));
    clock.after(0, () => host.receive({ type: 'frame-received' }));
  }, clock);
  host.receive({ type: 'edit', patch: diffScenes(undefined, scene), revision: 1 });

  /** Returns the latest report, once it has reached that time or nothing is left to do. */
  function until(time) {
    while (timers.size > 0 && !(report?.time >= time)) {
      const next = [...timers].reduce((a, b) => (b.at < a.at ? b : a));
      timers.delete(next);
      now = Math.max(now, next.at);
      next.action();
    }
    return report;
  }
  return { host, reports, until, untilIdle: () => until(Infinity) };
}
