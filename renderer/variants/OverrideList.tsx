import { ArrowUpToLine, Undo2 } from 'lucide-react';
import { useState } from 'react';
import type { Override } from '../../app/scene/types';
import { groupedByOwner, valueIn } from '../../app/variants/overrides';
import { baseOf } from '../../app/variants/views';
import { useDocument } from '../document/document';
import { ObjectLink } from '../inspector/ObjectLink';
import { usePreferences } from '../preferences/preferences';
import { Button } from '../ui/Button';
import { formatCount } from '../ui/format';
import { IconButton } from '../ui/IconButton';
import { apply, revert } from './actions';
import { keyName, valueText } from './words';

/** Optimising a city overrides thousands of signals. */
const PAGE = 50;

interface ListProps {
  variantId: string;
  overrides: Override[];
  namesOwners: boolean;
}

export function OverrideList({ variantId, overrides, namesOwners }: ListProps) {
  const [most, setMost] = useState(PAGE);
  return (
    <>
      {[...groupedByOwner(overrides.slice(0, most))].map(([owner, own]) => (
        <div key={owner}>
          {namesOwners && <OwnerName kind={own[0].kind} id={own[0].id} />}
          <ul className="override-list">
            {own.map((override) => (
              <OverrideRow key={override.key} variantId={variantId} override={override} />
            ))}
          </ul>
        </div>
      ))}
      <div className="inspector-actions">
        {overrides.length > most && (
          <Button tooltip={`${formatCount(overrides.length - most)} are not shown`} onClick={() => setMost(most * 2)}>
            Show More
          </Button>
        )}
        <Button icon={Undo2} tooltip="Go back to the base's values" onClick={() => revert(variantId, overrides)}>
          Revert All
        </Button>
        <Button icon={ArrowUpToLine} tooltip="Make these the base's values" onClick={() => apply(variantId, overrides)}>
          Apply All to Base
        </Button>
      </div>
    </>
  );
}

function OwnerName({ kind, id }: Pick<Override, 'kind' | 'id'>) {
  return (
    <div className="override-owner">
      {kind === 'settings' ? 'Traffic System' : <ObjectLink object={{ kind, id: id! }} />}
    </div>
  );
}

function OverrideRow({ variantId, override }: { variantId: string; override: Override }) {
  const unit = usePreferences(({ speedUnit }) => speedUnit);
  const inBase = useDocument(({ scene }) => valueIn(baseOf(scene), override));
  const name = keyName(override.key);
  const [before, after] = [inBase, override.value].map((value) => valueText(override.key, value, unit));
  return (
    <li aria-label={name}>
      <div>
        <strong>{name}</strong>
        <span className="muted">{before === after ? after : `${before} → ${after}`}</span>
      </div>
      <IconButton icon={Undo2} size={13} label={`Revert ${name}`} onClick={() => revert(variantId, [override])} />
      <IconButton
        icon={ArrowUpToLine}
        size={13}
        label={`Apply ${name} to Base`}
        onClick={() => apply(variantId, [override])}
      />
    </li>
  );
}
