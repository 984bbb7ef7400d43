import { Eye } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { displayName, findById } from '../../app/scene/lookup';
import { useDocument } from '../document/document';
import { Button } from '../ui/Button';
import { useCameraMode, type Seat } from '../viewport/camera/rig';
import { leaveSeat } from '../viewport/camera/seat';
import { useWatchedWalker } from '../viewport/vehicles/use-watched';
import { listenInSeat } from './seat-input';
import './eye.css';

/** Covers the viewport while the camera is in a seat, so that the mouse turns the head and reaches no tool. */
export function SeatGlass() {
  const seat = useCameraMode((mode) => mode.seat);
  return seat && <Glass seat={seat} />;
}

function Glass({ seat }: { seat: Seat }) {
  const glass = useRef<HTMLDivElement>(null);
  const isOnFoot = useWatchedWalker() !== undefined;
  const name = useDocument(({ scene }) => {
    const player = seat.kind === 'player' && findById(scene.players, seat.id);
    return player ? displayName(player) : `${isOnFoot ? 'pedestrian' : 'vehicle'} ${seat.id}`;
  });
  useEffect(() => listenInSeat(glass.current!, seat), [seat]);
  return (
    <div ref={glass} className="seat-glass" data-seat={seat.kind}>
      <div className="seat-title" role="status" aria-label="Camera">
        <Eye size={14} />
        <span className="truncated">Looking from {name}</span>
        <Button variant="quiet" tooltip="Go back to where the view was" shortcut="Escape" onClick={leaveSeat}>
          Back
        </Button>
      </div>
    </div>
  );
}
