import { Slider } from 'radix-ui';
import { LIMITS } from '../../app/scene/limits';
import { useDocument } from '../document/document';
import { useGesture } from '../document/use-gesture';
import { Tooltip } from '../ui/Tooltip';

export function TrafficSlider() {
  const scale = useDocument(({ scene }) => scene.settings.trafficScale);
  const gesture = useGesture();
  const setScale = (trafficScale: number) =>
    gesture.change('Scale Traffic', (scene) => ({ ...scene, settings: { ...scene.settings, trafficScale } }));
  const percent = `${Math.round(scale * 100)}%`;
  return (
    <Tooltip label="Scales every spawner and the ambient traffic. Double-click for 100%.">
      <div className="traffic-slider" onDoubleClick={() => setScale(1)}>
        <span className="muted">Traffic</span>
        <Slider.Root
          className="slider"
          {...LIMITS.trafficScale}
          step={0.05}
          value={[scale]}
          onValueChange={([value]) => setScale(value)}
          onPointerDown={gesture.hold}
          onLostPointerCapture={gesture.release}
        >
          <Slider.Track className="slider-track">
            <Slider.Range className="slider-range" />
          </Slider.Track>
          <Slider.Thumb className="slider-thumb" aria-label="Traffic amount" aria-valuetext={percent} />
        </Slider.Root>
        <span className="traffic-percent">{percent}</span>
      </div>
    </Tooltip>
  );
}
