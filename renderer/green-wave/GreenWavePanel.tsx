import { Waves } from 'lucide-react';
import { useEffect, useLayoutEffect } from 'react';
import { trackOf } from '../../sim/protocol/corridor';
import { useDocument } from '../document/document';
import { growPanel } from '../layout/dock';
import { recordTracks } from '../simulation/corridor';
import { useTool } from '../tools/tool-state';
import { Button } from '../ui/Button';
import { EmptyState } from '../ui/EmptyState';
import { whileSeen } from '../ui/while-seen';
import { pickCorridorCommand } from './commands';
import { spanOf } from './diagram';
import { TimeSpace } from './TimeSpace';
import { WaveHeader } from './WaveHeader';
import { shownDirection, shownWays, useWave } from './wave-state';
import './green-wave.css';

const READABLE_HEIGHT = 320;

const reportVisibility = whileSeen((isShown) => useWave.setState({ isShown }));

export function GreenWavePanel() {
  const { picked, speed: chosenSpeed, zoom, isShown } = useWave();
  const ways = useDocument(() => shownWays());
  const isPicking = useTool(({ active }) => active === 'corridor');
  const direction = shownDirection();
  const way = ways.at(direction);
  const speed = chosenSpeed ?? way?.corridor.speed ?? 0;

  // Before the diagram paints, so that it never meets the record of another corridor. Behind another tab it goes on.
  const isBehindTab = !isShown && picked.length > 0;
  useLayoutEffect(() => {
    if (!isBehindTab) recordTracks(ways.map(({ corridor }) => trackOf(corridor)));
  }, [ways, isBehindTab]);
  useEffect(() => () => recordTracks([]), []);
  // The viewport stays as it is while the designer is picking in it.
  const wantsRoom = way !== undefined && !isPicking;
  useEffect(() => (wantsRoom ? growPanel('greenWave', READABLE_HEIGHT) : undefined), [wantsRoom]);

  return (
    <div ref={reportVisibility} className="green-wave">
      {way ? (
        <>
          <WaveHeader ways={ways} direction={direction} speed={speed} />
          <TimeSpace way={way} direction={direction} speed={speed} span={spanOf(way, zoom)} />
        </>
      ) : (
        <EmptyState
          icon={Waves}
          title={picked.length > 0 ? 'The corridor no longer has two signals' : 'Time the signals along a street'}
          action={
            <Button aria-pressed={isPicking} onClick={() => void pickCorridorCommand.run()}>
              Pick a Corridor
            </Button>
          }
        >
          Pick a road or a path that passes two signals or more, or the first signal and then the last.
        </EmptyState>
      )}
    </div>
  );
}
