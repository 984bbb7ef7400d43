import { Moon, Sun } from 'lucide-react';
import { tuneTownCommand } from '../inspector/settings-tab';
import { useSimulation } from '../simulation/client';
import { Button } from '../ui/Button';
import { formatHour } from '../ui/format';

const DAYLIGHT = { from: 6, until: 20 };

/** Shown during Play, where there are citizens. */
export function TownClock() {
  const hour = useSimulation(({ report }) => report?.town?.city.hour);
  if (hour === undefined) return null;
  return (
    <Button
      className="status-figure"
      variant="quiet"
      icon={hour >= DAYLIGHT.from && hour < DAYLIGHT.until ? Sun : Moon}
      tooltip="The town's clock. Click to set it."
      onClick={tuneTownCommand.run}
    >
      {formatHour(hour)}
    </Button>
  );
}
