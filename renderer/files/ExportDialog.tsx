import { TriangleAlert } from 'lucide-react';
import { useState, type FormEvent } from 'react';
import type { ExportTarget } from '../../app/export/targets';
import { displayName } from '../../app/scene/lookup';
import { useDocument } from '../document/document';
import { useSimulation } from '../simulation/client';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { useShownVariant } from '../variants/actions';
import { exportSceneTo } from './actions';
import { useExportDialog } from './export-state';

const TARGETS: Record<ExportTarget, { name: string; axes: string }> = {
  unity: { name: 'Unity', axes: 'Left-handed, Y up, metres. X and headings are negated.' },
  unreal: { name: 'Unreal Engine', axes: 'Left-handed, Z up, centimetres. Y and Z are swapped.' },
  godot: { name: 'Godot', axes: 'Right-handed, Y up, metres. The same axes as here.' },
  three: { name: 'three.js', axes: 'Right-handed, Y up, metres. The same axes as here.' },
};

const close = (): void => void useExportDialog.setState({ open: false });

export function ExportDialog() {
  const chosen = useExportDialog(({ target }) => target);
  const variants = useDocument(({ scene }) => scene.variants);
  const shownId = useShownVariant()?.id ?? '';
  const [variantId, setVariantId] = useState(shownId);
  // Problems lists those of the variant on show. Another's are found by the export itself.
  const errors = useSimulation(({ problems }) =>
    variantId === shownId ? problems.filter(({ severity }) => severity === 'error').length : 0,
  );

  function submit(event: FormEvent) {
    event.preventDefault();
    close();
    void exportSceneTo(chosen, variantId || undefined);
  }

  const footer = (
    <>
      <Button onClick={close}>Cancel</Button>
      <Button variant="primary" type="submit" form="export-form" disabled={errors > 0}>
        Export…
      </Button>
    </>
  );
  return (
    <Dialog title="Export Traffic" onClose={close} width={460} footer={footer}>
      <form id="export-form" className="export-form" onSubmit={submit}>
        <p className="muted">
          Writes the lanes, signals, spawners, vehicle types, walkways, places and lines as JSON, in axes that line up
          with your level as the engine imports it from glTF.
        </p>
        <div role="radiogroup" aria-label="Engine">
          {(Object.keys(TARGETS) as ExportTarget[]).map((target) => (
            <label key={target}>
              <input
                type="radio"
                name="target"
                checked={target === chosen}
                autoFocus={target === chosen}
                onChange={() => useExportDialog.setState({ target })}
              />
              <strong>{TARGETS[target].name}</strong>
              <span className="muted">{TARGETS[target].axes}</span>
            </label>
          ))}
        </div>
        {variants.length > 0 && (
          <p className="export-variant">
            <strong aria-hidden>Variant</strong>
            <select
              className="select"
              aria-label="Variant"
              value={variantId}
              onChange={({ target }) => setVariantId(target.value)}
            >
              <option value="">Base</option>
              {variants.map((variant) => (
                <option key={variant.id} value={variant.id}>
                  {displayName(variant)}
                </option>
              ))}
            </select>
          </p>
        )}
        {errors > 0 && (
          <p className="export-warning">
            <TriangleAlert size={14} />
            Fix {errors === 1 ? 'the error' : `the ${errors} errors`} listed under Problems before exporting.
          </p>
        )}
      </form>
    </Dialog>
  );
}
