import type { Scene } from '../../app/scene/types';
import { CommandButton } from '../commands/CommandButton';
import { placeToolCommand } from '../tools/place/commands';

/** Says why every bus is empty, however many people walk past its stops. */
export function RidersNote({ scene }: { scene: Scene }) {
  if (scene.settings.city.citizens > 0) return null;
  return (
    <>
      <p className="inspector-note">
        Only citizens ride, and there are none yet. Build homes near one stop and workplaces near a far one.
      </p>
      <div className="inspector-actions">
        <CommandButton command={placeToolCommand} text="Build places" />
      </div>
    </>
  );
}
