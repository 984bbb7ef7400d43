import { CarFront, PenTool, Play, Road, X, type LucideIcon } from 'lucide-react';
import type { Scene } from '../../app/scene/types';
import { play } from '../simulation/client';
import { commit } from '../tools/commit';
import { TrafficLight } from '../tools/icons';
import { setTool, useTool, type ToolId } from '../tools/tool-state';
import { Button } from '../ui/Button';
import { IconButton } from '../ui/IconButton';
import { entrancesOf, withTrafficAt, type Step } from './steps';

/** A town is better served by ambient traffic than by a spawner at every dead end. */
const MOST_ENTRANCES = 24;
/** More are a town, whose dead ends would be slow to count after each edit. */
const MOST_STREETS = 500;

interface Offer {
  label: string;
  icon: LucideIcon;
  letter?: string;
  run: () => void;
}

interface Advice {
  text: string;
  offers?: Offer[];
}

const ROAD: Offer = { label: 'Draw a road', icon: Road, letter: 'T', run: () => setTool('road') };
const PATH: Offer = { label: 'Draw a path', icon: PenTool, letter: 'P', run: () => setTool('path') };
const LIGHTS: Offer = { label: 'Add lights', icon: TrafficLight, letter: 'C', run: () => setTool('crossing') };
const SPAWNER: Offer = { label: 'Place one', icon: CarFront, letter: 'V', run: () => setTool('spawner') };

function trafficAdvice(scene: Scene): Advice {
  const entrances = scene.roads.length + scene.paths.length > MOST_STREETS ? [] : entrancesOf(scene);
  if (entrances.length === 0 || entrances.length > MOST_ENTRANCES)
    return { text: 'Nothing drives yet. Raise Ambient in the toolbar, or add a spawner.', offers: [SPAWNER] };
  const run = () => commit('Add Spawners', withTrafficAt(scene, entrances)) && setTool('move');
  return {
    text: 'Vehicles come from spawners.',
    offers: [{ label: 'Put one at each way in', icon: CarFront, run }, SPAWNER],
  };
}

const ADVICE: Record<Step, (scene: Scene, tool: ToolId) => Advice> = {
  draw({ backdrops }, tool) {
    if (tool === 'road') return { text: 'Click where the road starts, then where it ends.' };
    if (tool === 'path') return { text: 'Click where vehicles start, then along their way.' };
    if (tool === 'complete-crossing') return { text: 'Click where the middle of the crossing goes.' };
    return backdrops.length > 0
      ? { text: 'Trace a lane of your level, or lay a new road.', offers: [PATH, ROAD] }
      : { text: 'Traffic needs a street.', offers: [ROAD, PATH] };
  },
  cross({ roads }, tool) {
    const kind = roads.length > 0 ? 'road' : 'path';
    return tool === kind
      ? { text: `Enter finishes a ${kind}. Then draw a second one across it.` }
      : { text: `Draw a second ${kind} across the first.`, offers: [kind === 'road' ? ROAD : PATH] };
  },
  lights: (_, tool) =>
    tool === 'crossing'
      ? { text: 'Click where the streets meet.' }
      : { text: 'Put traffic lights where the streets meet.', offers: [LIGHTS] },
  traffic: (scene, tool) =>
    tool === 'spawner' ? { text: 'Click a path, or the end of a road.' } : trafficAdvice(scene),
  play: () => ({ text: 'Ready for traffic.', offers: [{ label: 'Play the scene', icon: Play, run: play }] }),
  tune: () => ({ text: 'Select the lights to retime them as it runs. File › Export takes it to your game.' }),
};

export function NextStep({ step, scene, onClose }: { step: Step; scene: Scene; onClose?: () => void }) {
  const tool = useTool(({ active }) => active);
  const { text, offers = [] } = ADVICE[step](scene, tool);
  return (
    <section className="guide next-step" aria-label="Next step">
      <p aria-live="polite">{text}</p>
      {offers.map(({ label, icon, letter, run }, index) => (
        <Button key={label} variant={index === 0 ? 'primary' : undefined} icon={icon} onClick={run}>
          {label} {letter && <kbd>{letter}</kbd>}
        </Button>
      ))}
      {onClose && <IconButton icon={X} size={13} label="Hide these steps; Help brings them back" onClick={onClose} />}
    </section>
  );
}
