import { ArrowUp, Ban, RotateCcw } from 'lucide-react';
import { bearingOf, movementName, movementsOf, namedArms, type Movement } from '../../app/edits/arms';
import { isBanned, setBanned, setMajor, updateNode } from '../../app/edits/junctions';
import type { Junction } from '../../app/network/roads/types';
import { findById } from '../../app/scene/lookup';
import type { RoadNode } from '../../app/scene/types';
import { edit } from '../document/document';
import { Button } from '../ui/Button';
import { Tooltip } from '../ui/Tooltip';
import { Checkbox } from './fields/controls';
import { ObjectLink } from './ObjectLink';
import { Section } from './Section';
import './roads.css';

interface JunctionProps {
  node: RoadNode;
  junction: Junction;
}

const change = (label: string, { id }: RoadNode, recipe: (draft: RoadNode) => void) =>
  edit(label, (scene) => updateNode(scene, id, recipe));

export function ArmsSection({ node, junction }: JunctionProps) {
  const hasPriority = junction.control === 'priority';
  const arms = namedArms(junction).map((arm) => ({ ...findById(junction.arms, arm.id)!, ...arm }));
  return (
    <Section title={junction.arms.length === 1 ? 'Dead end' : 'Arms'} aside={hasPriority && 'Right of way'}>
      {arms.map(({ id, name, letters, isPath, isMajor }, index) => (
        <div key={id} className="field-control arm-line">
          <span className="arm-letters">{letters}</span>
          <ObjectLink object={{ kind: isPath ? 'paths' : 'roads', id }} />
          {hasPriority && (
            <Tooltip label="Traffic on the other arms gives way to this one" side="left">
              <label>
                <Checkbox
                  id={`major-${index}`}
                  name={`The ${name} arm has right of way`}
                  value={isMajor}
                  onChange={(value) =>
                    change('Change Right of Way', node, (draft) => setMajor(draft, junction, id, value === true))
                  }
                />
              </label>
            </Tooltip>
          )}
        </div>
      ))}
      {node.majorArms && (
        <div className="inspector-actions">
          <Button
            icon={RotateCcw}
            tooltip="Let the road types decide again"
            onClick={() => change('Reset Right of Way', node, (draft) => delete draft.majorArms)}
          >
            Reset Right of Way
          </Button>
        </div>
      )}
    </Section>
  );
}

/** A row for each way in and a column for each way out. Arrows point along the way out, with north up. */
export function TurnTable({ node, junction }: JunctionProps) {
  const arms = namedArms(junction);
  const movements = movementsOf(junction);
  const having = (end: 'from' | 'to') => arms.filter(({ id }) => movements.some((movement) => movement[end] === id));
  const cell = (movement: Movement, bearing: number) => {
    const banned = isBanned(node, movement);
    const name = `Turn from ${movementName(arms, movement)}`;
    const state = banned ? 'banned' : movement.lines.length > 0 ? 'allowed' : 'unused';
    const words = {
      banned: 'banned. Click to allow it.',
      allowed: 'allowed. Click to ban it.',
      unused: 'no lane makes it. Connect Lanes can add one.',
    };
    return (
      <Button
        data-turn={state}
        role="switch"
        aria-checked={!banned}
        aria-label={name}
        tooltip={`${name}: ${words[state]}`}
        onClick={() => change(banned ? 'Allow Turn' : 'Ban Turn', node, (draft) => setBanned(draft, movement, !banned))}
      >
        {banned ? <Ban size={13} /> : <ArrowUp size={13} style={{ rotate: `${bearing}deg` }} />}
      </Button>
    );
  };
  return (
    <table className="turn-table">
      <thead>
        <tr>
          <td />
          {having('to').map(({ id, letters }) => (
            <th key={id} scope="col">
              <small>to </small>
              {letters}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {having('from').map((from) => (
          <tr key={from.id}>
            <th scope="row">
              <small>from </small>
              {from.letters}
            </th>
            {having('to').map((to) => {
              const movement = movements.find((way) => way.from === from.id && way.to === to.id);
              return <td key={to.id}>{movement && cell(movement, bearingOf(to.outward))}</td>;
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
