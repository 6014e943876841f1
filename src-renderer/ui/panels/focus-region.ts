/** Focuses what is no control, without making it a stop for Tab or for later clicks. */
export function focusRegion(region: HTMLElement) {
  if (!region.hasAttribute('tabindex')) {
    region.tabIndex = -1;
    region.addEventListener('blur', () => region.removeAttribute('tabindex'), { once: true });
  }
  region.focus({ preventScroll: true });
}
