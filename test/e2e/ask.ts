import type { Page } from '@playwright/test';
import type { Problem } from '#shared/messages/problem';
import type { Replies, RequestName } from '#shared/protocol/contract';

type Reply<Name extends RequestName> = { ok: boolean; value: Replies[Name]; problem?: Problem };

/** Sends a request as the page would. The payload is untyped, so that it can be a bad one. */
export function ask<Name extends RequestName>(
  window: Page,
  name: Name,
  payload?: unknown,
): Promise<Reply<Name>> {
  return window.evaluate(({ name, payload }) => Reflect.get(globalThis, 'scree')[name](payload), {
    name,
    payload,
  });
}
