import { Sparkles, X } from 'lucide-react';
import { useMemo } from 'react';
import { stillApplies } from '../../app/edits/retime';
import { describeOutcome, type Optimised } from '../../sim/protocol/optimise';
import { useDocument } from '../document/document';
import { Button } from '../ui/Button';
import { countOf } from '../ui/format';
import { IconButton } from '../ui/IconButton';
import { applyOptimised, closeOptimising, startOptimising, useOptimising, type Optimising } from './optimising';
import { Retimings } from './Retimings';
import './optimise.css';

/** It floats rather than blocks, so that the designer can go on working. */
export function OptimiseCard() {
  const current = useOptimising((state) => state.current);
  if (!current) return null;
  const { progress, result, signals } = current;
  return (
    <section className="optimise" aria-label="Optimise signals">
      <header>
        <Sparkles size={15} />
        <h2>Optimise {signals ? countOf(signals.length, 'Signal') : 'All Signals'}</h2>
        {result && <IconButton icon={X} label="Close" onClick={closeOptimising} />}
      </header>
      {result ? (
        <Preview {...current} result={result} />
      ) : (
        <>
          <progress aria-label="Optimising" value={progress.share} />
          <footer>
            <p className="muted">{progress.stage}…</p>
            <Button tooltip="Stop, and leave the signals as they are" onClick={closeOptimising}>
              Cancel
            </Button>
          </footer>
        </>
      )}
    </section>
  );
}

function Preview({ scene: judged, signals, result }: Optimising & { result: Optimised }) {
  const scene = useDocument((state) => state.scene);
  const { changes } = result;
  const applicable = useMemo(() => changes.filter((change) => stillApplies(scene, change)), [scene, changes]);
  const [verdict, ...notes] = describeOutcome(result);
  const edited = changes.length - applicable.length;
  return (
    <>
      <div role="status">
        <strong data-outcome={result.outcome}>{verdict}</strong>
        <p className="muted">{notes.join(' ')}</p>
      </div>
      {applicable.length > 0 && <Retimings scene={scene} changes={applicable} />}
      {scene !== judged && (
        <p className="optimise-stale">
          The scene has been edited since this was measured.
          {edited > 0 &&
            ` ${countOf(edited, 'signal')} that you changed will stay as you left ${edited > 1 ? 'them' : 'it'}.`}
        </p>
      )}
      {(scene !== judged || changes.length > 0) && (
        <footer>
          {scene !== judged && (
            <Button tooltip="Optimise the scene as it is now" onClick={() => startOptimising(signals)}>
              Run Again
            </Button>
          )}
          {applicable.length > 0 && (
            <>
              <Button tooltip="Leave the signals as they are" onClick={closeOptimising}>
                Discard
              </Button>
              <Button
                variant="primary"
                tooltip="Take the new timings, as one undo step"
                onClick={() => applyOptimised(result)}
              >
                Apply
              </Button>
            </>
          )}
        </footer>
      )}
    </>
  );
}
