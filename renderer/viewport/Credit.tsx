import { useDocument } from '../document/document';

/** Whose map the scene was made from. Its licence may ask for this wherever the map is shown. */
export function Credit() {
  const credit = useDocument(({ scene }) => scene.settings.credit);
  return credit ? <small className="viewport-credit">{credit}</small> : null;
}
