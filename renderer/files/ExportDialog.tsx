import { TriangleAlert } from 'lucide-react';
import type { FormEvent } from 'react';
import type { ExportTarget } from '../../app/export/targets';
import { useSimulation } from '../simulation/client';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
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
  const errors = useSimulation(({ problems }) => problems.filter(({ severity }) => severity === 'error').length);

  function submit(event: FormEvent) {
    event.preventDefault();
    close();
    void exportSceneTo(chosen);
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
