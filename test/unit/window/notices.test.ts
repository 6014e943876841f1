import { expect, test } from 'vitest';
import { notice, readingTime, reportProblem, tellDone, tellProblem } from '#renderer/app/notices';

function timeOf(tell: () => void, more = {}) {
  tell();
  return readingTime({ ...notice.value, ...more });
}

test('news and refusals leave, the longer ones later', () => {
  const short = timeOf(() => tellDone('Saved'));
  expect(short).toBeGreaterThan(0);
  expect(timeOf(() => tellProblem('Not yet'))).toBe(short);
  expect(timeOf(() => tellDone('Saved'), { details: ['word '.repeat(60)] })).toBeGreaterThan(short);
});

test('a failure and an offer wait for an answer', () => {
  expect(timeOf(() => reportProblem({ code: 'workerStopped', params: {} }))).toBeNull();
  expect(timeOf(() => tellDone('Opened'), { action: { label: 'Go back', run() {} } })).toBeNull();
});
