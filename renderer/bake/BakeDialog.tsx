import { useState } from 'react';
import { BAKE_LIMITS, BAKE_PARTS, type BakeOptions, type BakePart } from '../../app/bake/options';
import { VariantChoice } from '../files/VariantChoice';
import { useShownVariant } from '../variants/actions';
import { bakeScene, useBakeChoices, useBaking } from './baking';
import { ExportFrame } from './ExportFrame';
import './bake.css';

const PART_NAMES: Record<BakePart, string> = {
  roads: 'Roads',
  terrain: 'Terrain',
  buildings: 'Buildings',
  signals: 'Signal lamps',
  vehicles: 'Vehicles',
  pedestrians: 'Pedestrians',
  parked: 'Parked cars',
  cones: 'Cones',
};

export function BakeDialog() {
  const last = useBakeChoices(({ options }) => options);
  const isBusy = useBaking((state) => state.isBusy);
  const [variantId, setVariantId] = useState(useShownVariant()?.id ?? '');

  function submit(form: FormData) {
    const options: BakeOptions = {
      seconds: Number(form.get('seconds')),
      tolerance: Number(form.get('tolerance')),
      loop: form.has('loop'),
      without: BAKE_PARTS.filter((part) => !form.has(part)),
    };
    useBakeChoices.setState({ options });
    void bakeScene(options, variantId || undefined);
  }

  const number = (name: 'seconds' | 'tolerance', label: string) => (
    <label className="bake-number">
      <span>{label}</span>
      <input
        className="text-field"
        type="number"
        step="any"
        required
        name={name}
        {...BAKE_LIMITS[name]}
        defaultValue={last[name]}
        autoFocus={name === 'seconds'}
      />
    </label>
  );
  return (
    <ExportFrame className="bake-form" action={isBusy ? 'Still baking' : 'Bake…'} disabled={isBusy} onSubmit={submit}>
      <p className="muted">
        Writes the scene and its traffic as an animated GLB. It plays in any engine with no code, and does not react to
        the player.
      </p>
      {number('seconds', 'Length, in seconds')}
      {number('tolerance', 'How far a vehicle may stray from the preview, in metres')}
      <VariantChoice variantId={variantId} onChange={setVariantId} />
      <fieldset aria-label="Parts">
        {BAKE_PARTS.map((part) => (
          <label key={part}>
            <input type="checkbox" name={part} defaultChecked={!last.without.includes(part)} />
            {PART_NAMES[part]}
          </label>
        ))}
      </fieldset>
      <div>
        <label>
          <input type="checkbox" name="loop" defaultChecked={last.loop} />
          Loop with no visible seam
        </label>
        <p className="muted">Signals are retimed to fit, cues do not fire, and traffic may be thinner.</p>
      </div>
    </ExportFrame>
  );
}
