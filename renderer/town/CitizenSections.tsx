import type { Use } from '../../app/scene/types';
import { MODES, type CitizenReport, type Mode } from '../../sim/protocol/city';
import { ObjectLink } from '../inspector/ObjectLink';
import { Readout, Section } from '../inspector/Section';
import { formatCount, formatWholeClock } from '../ui/format';
import { MODE_WORDS } from './modes';
import '../inspector/routing.css';

const PURPOSES: Record<Use, string> = {
  home: 'Going home',
  work: 'Going to work',
  shop: 'Going shopping',
  leisure: 'Going out',
};

const placeLink = (id: string | undefined, otherwise: string) =>
  id === undefined ? otherwise : <ObjectLink object={{ kind: 'buildings', id }} />;

const whyNot = (mode: Mode, hasCar: boolean): string =>
  mode === 'transit' ? 'No line helps' : mode === 'car' && !hasCar ? 'No car at hand' : 'No way there';

/** Where a traveller is going, and what each way of getting there was reckoned to take. */
export function CitizenSections({ report }: { report: CitizenReport }) {
  const { citizen, homeId, jobId, fromId, toId, purpose, mode, seconds, hasCar, lineIds } = report;
  const longest = Math.max(1, ...MODES.map((each) => seconds[each] ?? 0));
  return (
    <>
      <Section title={`Citizen ${formatCount(citizen + 1)}`} aside={PURPOSES[purpose]}>
        <Readout label="From" hint="Where this trip began">
          {placeLink(fromId, 'Deleted')}
        </Readout>
        <Readout label="To" hint="Where this trip ends">
          {placeLink(toId, 'Deleted')}
        </Readout>
        {lineIds.map((id, ride) => (
          <Readout key={ride} label={ride ? 'Then by' : 'By'} hint="A line that they ride">
            <ObjectLink object={{ kind: 'lines', id }} />
          </Readout>
        ))}
        {homeId !== fromId && homeId !== toId && (
          <Readout label="Lives at" hint="Their home">
            {placeLink(homeId, '')}
          </Readout>
        )}
        {(!jobId || (jobId !== fromId && jobId !== toId)) && (
          <Readout label="Works at" hint="Their job">
            {placeLink(jobId, 'No job')}
          </Readout>
        )}
      </Section>
      <Section title="Door to door" aside={MODE_WORDS[mode].going}>
        <div className="route-cost">
          {MODES.map((each) => {
            const [time, { name, colour }] = [seconds[each], MODE_WORDS[each]];
            const Time = each === mode ? 'strong' : 'span';
            return (
              <Readout
                key={each}
                label={name}
                hint="Minutes and seconds, as reckoned on setting out. The quickest is taken."
              >
                {time === undefined ? (
                  <span className="muted">{whyNot(each, hasCar)}</span>
                ) : (
                  <>
                    <span className="cost-bar">
                      <i
                        style={{
                          width: `${(100 * time) / longest}%`,
                          background: colour,
                          opacity: each === mode ? 1 : 0.4,
                        }}
                      />
                    </span>
                    <Time className="cost-points">{formatWholeClock(time)}</Time>
                  </>
                )}
              </Readout>
            );
          })}
        </div>
      </Section>
    </>
  );
}
