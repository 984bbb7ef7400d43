import { Building2, Grid2x2Plus, MapPinned, PenTool, Road } from 'lucide-react';
import { addBackdropCommand } from '../commands/asset-commands';
import { runCommand } from '../commands/run';
import { importMap } from '../files/import-map';
import { setTool } from '../tools/tool-state';
import { Button } from '../ui/Button';

/** What an empty scene offers in place of a blank field. */
export function FirstStep() {
  return (
    <section className="guide first-step" aria-label="First step">
      <h2>Start with a street</h2>
      <p>Roads build their own junctions. A path is one lane, for streets that your level already has.</p>
      <div>
        <Button variant="primary" icon={Road} onClick={() => setTool('road')}>
          Draw a road <kbd>T</kbd>
        </Button>
        <Button icon={PenTool} onClick={() => setTool('path')}>
          Draw a path <kbd>P</kbd>
        </Button>
        <Button icon={Grid2x2Plus} onClick={() => setTool('complete-crossing')}>
          Place a crossing with traffic <kbd>X</kbd>
        </Button>
      </div>
      <div>
        <Button icon={Building2} onClick={() => void runCommand(addBackdropCommand)}>
          Add your level (glTF)…
        </Button>
        <Button icon={MapPinned} onClick={() => void importMap()}>
          Import a map…
        </Button>
      </div>
    </section>
  );
}
