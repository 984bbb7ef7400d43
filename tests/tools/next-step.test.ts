import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test, vi } from 'vitest';
import { createScene } from '../../app/scene/complete';
import { path } from '../support/runs';
import { node, road } from './road-hands';

vi.stubGlobal('navigator', { platform: 'Linux', userAgent: '' });
const { NextStep } = await import('../../renderer/guide/NextStep');

/** One path and a chain of roads, so there are three ways in however many streets there are. */
function adviceFor(streets: number) {
  const nodes = Array.from({ length: streets }, (_, index) => node(`n${index}`, [50 * index, 0]));
  const roads = nodes.slice(1).map(({ id }, index) => road(`r${index}`, nodes[index].id, id));
  const paths = [path('lane', [[0, 50], [100, 50]])]; // prettier-ignore
  return renderToStaticMarkup(
    createElement(NextStep, { step: 'traffic', scene: createScene({ nodes, roads, paths }) }),
  );
}

test('the guide looks for the ways into 500 streets, and points a larger town to ambient traffic', () => {
  expect(adviceFor(500)).toContain('Put one at each way in');
  const forTown = adviceFor(501);
  expect(forTown).toContain('Raise Ambient');
  expect(forTown).not.toContain('each way in');
});
