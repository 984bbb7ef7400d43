import { useState, type FormEvent } from 'react';
import { BAKE_LIMITS, BAKE_PARTS, type BakeOptions, type BakePart } from '../../app/bake/options';
import { useExportDialog } from '../files/export-state';
import { VariantChoice } from '../files/VariantChoice';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { useShownVariant } from '../variants/actions';
import { bakeScene, useBakeChoices, useBaking } from './baking';
import { ExportWay } from './ExportWay';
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

const close = (): void => void useExportDialog.setState({ open: false });

export function BakeDialog() {
  const last = useBakeChoices(({ options }) => options);
  const isBusy = useBaking((state) => state.isBusy);
  const [variantId, setVariantId] = useState(useShownVariant()?.id ?? '');

  function submit(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const options: BakeOptions = {
      seconds: Number(form.get('seconds')),
      tolerance: Number(form.get('tolerance')),
      loop: form.has('loop'),
      without: BAKE_PARTS.filter((part) => !form.has(part)),
    };
    useBakeChoices.setState({ options });
    close();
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
  const footer = (
    <>
      <Button onClick={close}>Cancel</Button>
      <Button variant="primary" type="submit" form="bake-form" disabled={isBusy}>
        {isBusy ? 'Still baking' : 'Bake…'}
      </Button>
    </>
  );
  return (
    <Dialog title="Export Traffic" onClose={close} width={520} footer={footer}>
      <form id="bake-form" className="bake-form" onSubmit={submit}>
        <ExportWay />
        <p className="muted">
          Writes the scene and its traffic as an animated GLB. It plays in any engine with no code, and does not react
          to the player.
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
      </form>
    </Dialog>
  );
}
