import { Slider } from 'radix-ui';
import { Tooltip } from '../ui/Tooltip';

interface SettingProps {
  name: string;
  tooltip: string;
  text: string;
  steps: number;
  step: number;
  onStep: (step: number) => void;
}

export function BrushSetting({ name, tooltip, text, steps, step, onStep }: SettingProps) {
  return (
    <Tooltip label={tooltip}>
      <div className="brush-setting">
        <span className="muted">{name}</span>
        <Slider.Root className="slider" max={steps - 1} value={[step]} onValueChange={([value]) => onStep(value)}>
          <Slider.Track className="slider-track">
            <Slider.Range className="slider-range" />
          </Slider.Track>
          <Slider.Thumb className="slider-thumb" aria-label={`Brush ${name.toLowerCase()}`} aria-valuetext={text} />
        </Slider.Root>
        <span>{text}</span>
      </div>
    </Tooltip>
  );
}
