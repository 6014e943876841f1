import { EventEmitter } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { whenShowable } from '#main/desktop/window/when-showable';

test.each([true, false])('a window is shown once (painted while hidden: %s)', (isPainted) => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const window = Object.assign(new EventEmitter(), { isDestroyed: () => false });
  const show = vi.fn();
  whenShowable(window, show);
  if (isPainted) window.emit('ready-to-show');
  expect(show).toHaveBeenCalledTimes(isPainted ? 1 : 0);
  vi.runAllTimers();
  expect(show).toHaveBeenCalledOnce();
  window.emit('ready-to-show');
  expect(show).toHaveBeenCalledOnce();
});
