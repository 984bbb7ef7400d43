import type { ImportProgress } from '../../app/desktop/bridge';
import type { ImportReport } from '../../app/import/street-map';
import { desktop } from '../desktop/desktop';
import { useDocument } from '../document/document';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { Figure } from '../ui/Figure';
import { formatCount, formatNumber } from '../ui/format';
import { useFile } from './file-state';
import { useImport } from './import-map';

const cancel = (): void => void desktop.cancelImport();
const closeReport = (): void => useImport.setState({ report: undefined });

export function ImportDialogs() {
  const { progress, report } = useImport();
  return progress ? <ProgressDialog {...progress} /> : report && <ReportDialog {...report} />;
}

function ProgressDialog({ name, stage, share }: ImportProgress) {
  return (
    <Dialog title="Importing Map" onClose={cancel} isPersistent footer={<Button onClick={cancel}>Cancel</Button>}>
      <div className="file-form">
        <p>{name}</p>
        <progress aria-label="Import" value={share} />
        <p className="muted">{stage}…</p>
      </div>
    </Dialog>
  );
}

function ReportDialog({ roads, laneKm, junctions, signals, buildings, drivingSide, leftOut }: ImportReport) {
  const title = useFile((file) => file.title);
  const credit = useDocument(({ scene }) => scene.settings.credit);
  const footer = (
    <Button variant="primary" autoFocus onClick={closeReport}>
      Done
    </Button>
  );
  return (
    <Dialog title="Map Imported" onClose={closeReport} width={500} footer={footer}>
      <div className="file-form">
        <p>
          “{title}” is a new scene, not yet saved. Its traffic keeps {drivingSide}. Press Play to see it, and after a
          few minutes <strong>View › Go to Worst Jam</strong>.
        </p>
        <div className="import-figures">
          <Figure label="Roads" hint="Each runs from one node to the next" value={roads} />
          <Figure label="Lanes" hint="The length of all lanes together" value={formatNumber(laneKm, 1)} unit="km" />
          <Figure label="Junctions" hint="Close junctions count as one" value={junctions} />
          <Figure label="Signals" hint="Junctions with traffic lights" value={signals} />
          <Figure label="Buildings" hint="Each is a simple block" value={buildings} />
        </div>
        <table className="import-left-out">
          <caption>{leftOut.length > 0 ? 'Left out' : 'Nothing was left out.'}</caption>
          <tbody>
            {leftOut.map(({ what, count }) => (
              <tr key={what}>
                <td className="muted">{what}</td>
                <td>{formatCount(count)}</td>
              </tr>
            ))}
          </tbody>
        </table>
        {credit && <p className="muted">{credit}</p>}
      </div>
    </Dialog>
  );
}
