import { Focus } from 'lucide-react';
import type { WaitChain } from '../../sim/protocol/why';
import { findById } from '../../app/scene/lookup';
import { CommandButton } from '../commands/CommandButton';
import { useDocument } from '../document/document';
import { select, selectVehicle } from '../document/selection';
import { nameOf } from '../hierarchy/kinds';
import { Section } from '../inspector/Section';
import { Tooltip } from '../ui/Tooltip';
import { frameObjects, framePoint } from '../viewport/camera/camera-state';
import { frameWaits, whyCommand } from './commands';
import { Root } from './Root';
import { isHeldUp, sentenceOf, type Phrase } from './words';
import './why.css';

export function WhySection({ chain }: { chain: WaitChain }) {
  const { waits, ringFrom = Infinity, standingSeconds } = chain;
  if (!isHeldUp(chain)) {
    return (
      <Section title="Why is it stopped?">
        <p className="inspector-note">
          It is {waits[0].kind === 'moving' ? 'not: it is moving' : 'about to move off'}.
        </p>
      </Section>
    );
  }
  const aside = (
    <span className="why-aside">
      {standingSeconds >= 1 && `For ${Math.floor(standingSeconds)} s`}
      <CommandButton command={whyCommand} icon={Focus} text="Frame" variant="quiet" tooltip="Frame the whole chain" />
    </span>
  );
  return (
    <Section title="Why is it stopped?" aside={aside}>
      <p className="why-root" data-ring={ringFrom < Infinity || undefined}>
        <Root chain={chain} />
      </p>
      <ol className="why-waits">
        {waits.map((wait, index) => (
          <li key={wait.vehicle.id} data-ring={index >= ringFrom || undefined}>
            <Tooltip label="Frame this wait" side="left">
              <button
                type="button"
                className="why-number"
                aria-label={`Frame wait ${index + 1}`}
                onClick={() => frameWaits([wait])}
              >
                {index + 1}
              </button>
            </Tooltip>
            <span>
              {sentenceOf(wait).map((phrase, at) => (
                <Words key={at} phrase={phrase} />
              ))}
            </span>
          </li>
        ))}
      </ol>
      {ringFrom < waits.length - 1 && (
        <p className="inspector-note">That leads back to {ringFrom + 1}, and closes the ring.</p>
      )}
    </Section>
  );
}

function Words({ phrase }: { phrase: Phrase }) {
  const scene = useDocument((document) => document.scene);
  if (typeof phrase === 'string') return phrase;
  const name =
    'kind' in phrase
      ? nameOf(scene, phrase)
      : `${findById(scene.vehicleTypes, phrase.typeId)?.name ?? 'Vehicle'} ${phrase.id}`;
  const show = () => {
    if ('kind' in phrase) {
      select([phrase]);
      frameObjects([phrase]);
    } else {
      selectVehicle(phrase.id);
      framePoint(phrase.position);
    }
  };
  // A real button is a box, after which a full stop could wrap to a line of its own.
  return (
    <Tooltip label={`Select and frame ${name}`}>
      <span
        role="button"
        tabIndex={0}
        className="why-link"
        onClick={show}
        onKeyDown={({ key }) => key === 'Enter' && show()}
      >
        {name}
      </span>
    </Tooltip>
  );
}
