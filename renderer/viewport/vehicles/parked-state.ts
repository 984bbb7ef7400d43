// The parked cars on show. They are worked out a few milliseconds at a time, and the last stay until that is done.
import { create } from 'zustand';
import { parkingOf } from '../../../app/parking/parked-cars';
import { useDocument } from '../../document/document';
import { noneParked, park, type Parked } from './parked';

/** In a larger scene, parked cars wait for a drag to end. */
const MOST_LIVE_ROADS = 300;
const SLICE_MS = 6;

export const useParked = create<Parked>(noneParked);

export function followParking(): () => void {
  let timer: number | undefined;
  let shown: object | undefined;

  function restart(): void {
    clearTimeout(timer);
    const { scene, gesture } = useDocument.getState();
    if ((gesture && scene.roads.length > MOST_LIVE_ROADS) || parkingOf(scene) === shown) return;
    const job = park(scene);
    const work = () => {
      const deadline = performance.now() + SLICE_MS;
      let step = job.next();
      while (!step.done && performance.now() < deadline) step = job.next();
      if (!step.done) return void (timer = window.setTimeout(work));
      shown = parkingOf(scene);
      useParked.setState(step.value);
    };
    work();
  }

  const stop = useDocument.subscribe(({ generation }, before) => {
    if (generation !== before.generation) {
      shown = undefined;
      useParked.setState(noneParked());
    }
    restart();
  });
  restart();
  return () => {
    stop();
    clearTimeout(timer);
  };
}
