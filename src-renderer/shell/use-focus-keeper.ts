import { useEventListener, useMutationObserver } from '@vueuse/core';
import { focusRegion } from '#renderer/ui/panels/focus-region';

const isUsable = (element: HTMLElement) =>
  element.offsetHeight > 0 && !element.matches(':disabled');

/**
 * A browser drops the focus when its control goes or is disabled. This rests it on what lay around
 * the control instead, and hands it back should the control be enabled again.
 */
export function useFocusKeeper() {
  /** The control that the keyboard was last on, and then its ancestors. */
  let path: HTMLElement[] = [];
  let rest: HTMLElement | null = null;

  useEventListener('focusin', (event) => {
    if (event.target === rest) return;
    const isByKeyboard = (event.target as Element).matches(':focus-visible');
    path = isByKeyboard ? event.composedPath().filter((each) => each instanceof HTMLElement) : [];
  });
  useEventListener('pointerdown', () => (path = []), { capture: true });

  function keep() {
    const focused = document.activeElement;
    const isHeld = focused !== document.body && focused !== rest && !focused?.matches(':disabled');
    if (isHeld || path.length === 0) return;
    const [control, ...around] = path;
    if (isUsable(control)) return control.focus({ preventScroll: true });
    const nearest = around.find(isUsable);
    rest = nearest?.querySelector('main') ?? nearest ?? null;
    if (rest && rest !== focused) focusRegion(rest);
  }

  useMutationObserver(document.body, keep, {
    subtree: true,
    childList: true,
    attributeFilter: ['disabled'],
  });
}
