import { TOLERANCE, usesCsharp, type ExportOptions } from '../../app/export/options';
import type { ExportTarget } from '../../app/export/targets';
import { Button } from '../ui/Button';
import { stopExportOnSave, useExportDialog } from './export-state';

export type Choices = Pick<ExportOptions, 'tolerance' | 'csharp' | 'onSave'>;

interface Props {
  target: ExportTarget;
  choices: Choices;
  onChange: (change: Partial<Choices>) => void;
}

const CENTIMETRES = 100;

export function ExportChoices({ target, choices, onChange }: Props) {
  const last = useExportDialog((state) => state.last);

  function stop() {
    onChange({ onSave: false });
    void stopExportOnSave();
  }

  return (
    <div className="export-choices">
      <label title="How far a lane's points, joined up, may stray from it. More makes a smaller file.">
        Lanes to within
        <input
          className="text-field"
          type="number"
          required
          step="any"
          min={TOLERANCE.min * CENTIMETRES}
          max={TOLERANCE.max * CENTIMETRES}
          defaultValue={Number((choices.tolerance * CENTIMETRES).toPrecision(6))}
          onChange={({ target }) =>
            target.validity.valid && onChange({ tolerance: target.valueAsNumber / CENTIMETRES })
          }
        />
        cm
      </label>
      {usesCsharp(target) && (
        <label title="In a folder called Greenwave, beside the export">
          <input
            type="checkbox"
            checked={choices.csharp}
            onChange={({ target }) => onChange({ csharp: target.checked })}
          />
          {target === 'unity' ? 'Write C# classes, and an importer that makes GameObjects' : 'Write C# classes'}
        </label>
      )}
      <label>
        <input
          type="checkbox"
          checked={choices.onSave}
          onChange={({ target }) => onChange({ onSave: target.checked })}
        />
        Export again on every save
      </label>
      {last && (
        <p className="export-last">
          <span className="muted">
            {last.onSave ? 'Every save exports to' : 'Last exported to'} {last.path}
          </span>
          {last.onSave && <Button onClick={stop}>Stop</Button>}
        </p>
      )}
    </div>
  );
}
