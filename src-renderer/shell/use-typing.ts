// What is written must be what the fields say, also while one of them is still being typed in.
import { until, useEventListener } from '@vueuse/core';
import { nextTick } from 'vue';
import { say } from '#shared/messages/say';
import { tellProblem } from '#renderer/app/notices';
import type { Session } from '#renderer/session/session';
import { differences } from '#renderer/session/setup';
import { useOpening } from '#renderer/session/use-session';
import { commitTyping, isTyping } from '#renderer/ui/typing/typing';

/** Writes once the typed text is in force and any fit that it starts has ended, or not at all. */
export async function afterTyping(
  { setup, isStale }: Session,
  write: () => unknown,
): Promise<unknown> {
  if (!isTyping()) return write();
  const reason = commitTyping();
  if (reason !== null) return tellProblem(say('typing.refused', { reason }));
  const wanted = setup.value;
  // Not in step with each change, since a reading ends a moment before its fit begins.
  await until(isStale).toBe(false, { flush: 'post' });
  await nextTick();
  // A fit that is cancelled leaves the earlier result on screen.
  const isInForce = differences(wanted, setup.value).length === 0;
  return isInForce ? write() : tellProblem(say('typing.overtaken'));
}

/** A table that is dimmed still holds the answer to the earlier text. */
async function clickAtRest(button: HTMLButtonElement) {
  while (button.isConnected && button.closest('[aria-busy="true"]'))
    await new Promise(requestAnimationFrame);
  if (button.isConnected && !button.disabled) button.click();
  else tellProblem(say('exporting.notReady'));
}

/**
 * A press on a button would commit the text by taking the focus, and the commit could move or disable
 * the button before the release, which loses the click. So the commit waits for the click.
 * A button that saves or copies a result says so with `data-writes`.
 */
export function useTypingBeforeClicks() {
  const { shown } = useOpening();
  const pressed = ({ target }: Event) =>
    isTyping() && target instanceof Element ? target.closest('button') : null;

  useEventListener('mousedown', (event) => pressed(event) && event.preventDefault(), {
    capture: true,
  });
  useEventListener(
    'click',
    (event) => {
      const button = pressed(event);
      if (!button) return;
      if ('writes' in button.dataset) {
        event.stopPropagation();
        void afterTyping(shown(), () => clickAtRest(button));
      } else commitTyping();
      button.focus({ preventScroll: true });
    },
    { capture: true },
  );
}
