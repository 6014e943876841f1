import { shallowRef } from 'vue';
import type { Outcome, Problem } from '#shared/messages/problem';

/** Whether a request was merely called off, which is nothing to complain about. */
export function isCalledOff({ code }: Problem): boolean {
  return code === 'cancelled' || code === 'superseded';
}

/**
 * Runs requests of which only the newest matters. An older reply never follows a newer one.
 * An older success that comes first is still passed on: the engine now holds it, and it is what
 * remains if the newer request is cancelled.
 */
export function useNewest<Request, Value>(
  send: (request: Request) => Promise<Outcome<Value>>,
  receive: (request: Request, outcome: Outcome<Value>) => void,
) {
  const pending = shallowRef<Request | null>(null);
  let lastSent = 0;
  let lastReceived = 0;

  async function run(request: Request): Promise<void> {
    const ticket = ++lastSent;
    pending.value = request;
    const outcome = await send(request);
    const isNewest = ticket === lastSent;
    if (isNewest) pending.value = null;
    if (ticket < lastReceived || !(isNewest || outcome.ok)) return;
    lastReceived = ticket;
    receive(request, outcome);
  }

  /** No reply to what has been sent so far is passed on. */
  function abandon() {
    lastReceived = ++lastSent;
    pending.value = null;
  }

  return { pending, run, abandon };
}
