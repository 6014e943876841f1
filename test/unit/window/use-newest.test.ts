import { expect, test } from 'vitest';
import type { Outcome } from '#shared/messages/problem';
import { useNewest } from '#renderer/app/use-newest';

const SUCCESS: Outcome<null> = { ok: true, value: null };
const CANCELLED: Outcome<null> = { ok: false, problem: { code: 'cancelled', params: {} } };

/** Sends "old" and then "new", and leaves the order of their replies to the test. */
function twoRequests() {
  const resolvers = new Map<string, (outcome: Outcome<null>) => void>();
  const received: string[] = [];
  const { pending, run } = useNewest<string, null>(
    (request) => new Promise((resolve) => resolvers.set(request, resolve)),
    (request) => received.push(request),
  );
  const runs = { old: run('old'), new: run('new') };
  const reply = (request: keyof typeof runs, outcome: Outcome<null>) => {
    resolvers.get(request)?.(outcome);
    return runs[request];
  };
  return { pending, received, reply };
}

test('an older reply never follows a newer one', async () => {
  const { received, reply } = twoRequests();
  await reply('new', SUCCESS);
  await reply('old', SUCCESS);
  expect(received).toEqual(['new']);
});

test('an older success that comes first is passed on, and the newer stays pending', async () => {
  const { pending, received, reply } = twoRequests();
  await reply('old', SUCCESS);
  expect([received, pending.value]).toEqual([['old'], 'new']);
});

test('only the newest request may fail aloud', async () => {
  const { pending, received, reply } = twoRequests();
  await reply('old', CANCELLED);
  await reply('new', CANCELLED);
  expect([received, pending.value]).toEqual([['new'], null]);
});
