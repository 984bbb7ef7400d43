import { TriangleAlert } from 'lucide-react';
import { useState } from 'react';
import { DEFAULT_TOLERANCE, usesCsharp } from '../../app/export/options';
import type { ExportTarget } from '../../app/export/targets';
import { ExportFrame } from '../bake/ExportFrame';
import { useDocument } from '../document/document';
import { useSimulation } from '../simulation/client';
import { useShownVariant } from '../variants/actions';
import { exportSceneTo } from './actions';
import { useExportDialog } from './export-state';
import { ExportChoices, type Choices } from './ExportChoices';
import { VariantChoice } from './VariantChoice';

const TARGETS: Record<ExportTarget, { name: string; axes: string }> = {
  unity: { name: 'Unity', axes: 'Left-handed, Y up, metres. X and headings are negated.' },
  unreal: { name: 'Unreal Engine', axes: 'Left-handed, Z up, centimetres. Y and Z are swapped.' },
  godot: { name: 'Godot', axes: 'Right-handed, Y up, metres. The same axes as here.' },
  three: { name: 'three.js', axes: 'Right-handed, Y up, metres. The same axes as here.' },
};

export function ExportDialog() {
  const chosen = useExportDialog(({ target }) => target);
  const variants = useDocument(({ scene }) => scene.variants);
  const shownId = useShownVariant()?.id ?? '';
  const last = useExportDialog((state) => state.last);
  // What every save exports must not change with the variant that happens to be on show.
  const [variantId, setVariantId] = useState(
    last?.onSave ? (variants.find(({ id }) => id === last.variantId)?.id ?? '') : shownId,
  );
  const [choices, setChoices] = useState<Choices>(
    last ?? { tolerance: DEFAULT_TOLERANCE, csharp: false, onSave: false },
  );
  // Problems lists those of the variant on show. Another's are found by the export itself.
  const errors = useSimulation(({ problems }) =>
    variantId === shownId ? problems.filter(({ severity }) => severity === 'error').length : 0,
  );

  function submit() {
    void exportSceneTo({
      ...choices,
      target: chosen,
      variantId: variantId || undefined,
      csharp: choices.csharp && usesCsharp(chosen),
    });
  }

  return (
    <ExportFrame className="export-form" action="Export…" disabled={errors > 0} onSubmit={submit}>
      <p className="muted">
        Writes the whole scene as JSON, in axes that line up with your level as the engine imports it from glTF.
      </p>
      <div className="export-engines" role="radiogroup" aria-label="Engine">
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
      <VariantChoice variantId={variantId} onChange={setVariantId} />
      <ExportChoices target={chosen} choices={choices} onChange={(change) => setChoices({ ...choices, ...change })} />
      {errors > 0 && (
        <p className="export-warning">
          <TriangleAlert size={14} />
          Fix {errors === 1 ? 'the error' : `the ${errors} errors`} listed under Problems before exporting.
        </p>
      )}
    </ExportFrame>
  );
}
