import { Slider } from 'radix-ui';
import { totalPathLength } from '../../app/scene/integrity';
import { LIMITS } from '../../app/scene/limits';
import { remembered } from '../../app/scene/remembered';
import { totalLaneLength, totalRoadLength } from '../../app/scene/road-length';
import type { Scene } from '../../app/scene/types';
import { useDocument } from '../document/document';
import { useGesture } from '../document/use-gesture';
import { formatCount } from '../ui/format';
import { Tooltip } from '../ui/Tooltip';

/** With less lane than this for each vehicle, a town's traffic stands still. */
const METRES_PER_VEHICLE = 25;
const SMALLEST_RANGE = 20;

interface SettingProps {
  setting: 'trafficScale' | 'ambientVehicles';
  label: string;
  name: string;
  hint: string;
  undoLabel: string;
  max: number;
  step: number;
  /** What a double click sets. */
  usual: number;
  format: (value: number) => string;
}

export const TrafficSlider = () => (
  <SettingSlider
    setting="trafficScale"
    label="Traffic"
    name="Traffic amount"
    hint="Scales every spawner and the ambient traffic. Double-click for 100%."
    undoLabel="Scale Traffic"
    max={LIMITS.trafficScale.max}
    step={0.05}
    usual={1}
    format={(scale) => `${Math.round(scale * 100)}%`}
  />
);

export function AmbientSlider() {
  // The range rests during any drag, its own included.
  const max = useDocument(({ gesture, scene }) => ambientRange(gesture?.scene ?? scene));
  return (
    <SettingSlider
      setting="ambientVehicles"
      label="Ambient"
      name="Ambient vehicles"
      hint="Vehicles on random trips, with no spawner needed. Double-click for none."
      undoLabel="Change Ambient Traffic"
      max={max}
      step={Math.max(1, 10 ** (Math.floor(Math.log10(max)) - 2))}
      usual={0}
      format={formatCount}
    />
  );
}

const capacityOf = remembered(
  ({ roads, nodes, paths, roadTypes }: Scene) => [roads, nodes, paths, roadTypes],
  (scene) => (totalLaneLength(scene) + totalPathLength(scene) - totalRoadLength(scene)) / METRES_PER_VEHICLE,
);

/** A round number of vehicles that would fill the network. */
function ambientRange(scene: Scene): number {
  const wanted = Math.max(SMALLEST_RANGE, capacityOf(scene), scene.settings.ambientVehicles);
  const unit = 10 ** Math.floor(Math.log10(wanted));
  return Math.min(LIMITS.ambientVehicles.max, Math.ceil(wanted / unit) * unit);
}

function SettingSlider({ setting, label, name, hint, undoLabel, max, step, usual, format }: SettingProps) {
  const value = useDocument(({ scene }) => scene.settings[setting]);
  const gesture = useGesture();
  const set = (next: number) =>
    gesture.change(undoLabel, (scene) => ({ ...scene, settings: { ...scene.settings, [setting]: next } }));
  return (
    <Tooltip label={hint}>
      <div className="traffic-slider" onDoubleClick={() => set(usual)}>
        <span className="muted">{label}</span>
        <Slider.Root
          className="slider"
          max={max}
          step={step}
          value={[value]}
          onValueChange={([next]) => set(next)}
          onPointerDown={gesture.hold}
          onLostPointerCapture={gesture.release}
        >
          <Slider.Track className="slider-track">
            <Slider.Range className="slider-range" />
          </Slider.Track>
          <Slider.Thumb className="slider-thumb" aria-label={name} aria-valuetext={format(value)} />
        </Slider.Root>
        <span className="traffic-percent">{format(value)}</span>
      </div>
    </Tooltip>
  );
}
