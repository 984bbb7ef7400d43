import { MODES } from '../../sim/protocol/city';
import { Section } from '../inspector/Section';
import { useSimulation } from '../simulation/client';
import { Figure } from '../ui/Figure';
import { formatHour } from '../ui/format';
import { MODE_WORDS } from './modes';

/** Where the citizens are, during Play. */
export function TownNow() {
  const city = useSimulation(({ report }) => report?.town?.city);
  if (!city) return null;
  const { hour, inside, travelling, unseen, jobless } = city;
  return (
    <Section title="Now" aside={formatHour(hour)}>
      <div className="figures">
        <Figure label="At home" hint="Citizens in their homes" value={inside.home} />
        <Figure label="At work" hint="Citizens at their jobs" value={inside.work} />
        <Figure label="Out" hint="Citizens in shops and places of leisure" value={inside.shop + inside.leisure} />
      </div>
      <div className="figures">
        {MODES.map((mode) => (
          <Figure
            key={mode}
            label={MODE_WORDS[mode].going}
            hint="Travelling on the streets now"
            value={travelling[mode]}
          />
        ))}
      </div>
      <div className="figures">
        <Figure
          label="Travelling unseen"
          hint="Over the limits below, or waiting to pull out. They still arrive."
          value={unseen}
        />
        <Figure label="Want a job" hint="Those who would work, if there were more workplaces" value={jobless} />
      </div>
    </Section>
  );
}
