import { expect, test, vi } from 'vitest';
import { describeProblem } from '../../main/cli/check';
import { print, printError } from '../../main/cli/terminal';
import { csvText } from '../../sim/run/trace';

const NAME = 'a\x1b]0;title\x07\x9b2J\r\x7f\u202e 大通り';

test('a terminal gets no control character, and JSON keeps its meaning', () => {
  const [log, error] = [vi.spyOn(console, 'log'), vi.spyOn(console, 'error')].map((spy) => spy.mockReturnValue());
  printError(`${NAME}\nnext`);
  print(JSON.stringify({ name: NAME }, null, 2));
  expect(error).toHaveBeenCalledWith('a\\u001b]0;title\\u0007\\u009b2J\\u000d\\u007f\\u202e 大通り\nnext');
  expect(log.mock.calls[0][0]).toMatch(/^[\n -~大通り]+$/);
  expect(JSON.parse(log.mock.calls[0][0])).toEqual({ name: NAME });
  vi.restoreAllMocks();
});

test('a name cannot add a line to the list of problems', () => {
  expect(describeProblem('a', { severity: 'error', message: 'x\na: no problems' })).toBe(
    'a: error: x\\na: no problems',
  );
});

test.each([
  ['car-2', 'car-2'],
  ['@A1', "'@A1"],
  [' =A1', "' =A1"],
  ['\t+A1', "\t'+A1"],
  ['van;=A1;-A2', "van;'=A1;'-A2"],
  ['van\n=A1', `"van\n'=A1"`],
])('%j is the cell %j', (id, cell) => expect(csvText(id)).toBe(cell));
