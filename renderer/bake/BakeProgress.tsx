import { X } from 'lucide-react';
import { desktop } from '../desktop/desktop';
import { useBaking } from './baking';

/** For the status bar, so that editing can go on meanwhile. */
export function BakeProgress() {
  const share = useBaking((state) => state.share);
  if (share === undefined) return null;
  return (
    <span className="status-figure bake-progress">
      Baking <progress aria-label="Bake" value={share} />
      <button className="icon-button" aria-label="Cancel Bake" title="Cancel" onClick={() => void desktop.cancelBake()}>
        <X size={12} />
      </button>
    </span>
  );
}
