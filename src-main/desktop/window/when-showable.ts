import type { BrowserWindow } from 'electron';

const PATIENCE_MS = 1000;

/** At the first paint, or soon without one: under Wayland a hidden window may never be painted. */
export function whenShowable(window: BrowserWindow, show: () => void): void {
  const timer = setTimeout(showOnce, PATIENCE_MS);
  window.once('ready-to-show', showOnce);

  function showOnce() {
    clearTimeout(timer);
    window.off('ready-to-show', showOnce);
    if (!window.isDestroyed()) show();
  }
}
