const MARGIN = 4;

/** Where a floating box goes: under its anchor or else over it, and always within the window. */
export function placeBy(anchor: Element, box: HTMLElement, edge: 'left' | 'right') {
  const { left, top, right, bottom } = anchor.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = box;
  const within = (wanted: number, room: number) =>
    `${Math.max(Math.min(wanted, room - MARGIN), MARGIN)}px`;
  const fitsUnder = bottom + height + 2 * MARGIN < innerHeight;
  return {
    left: within(edge === 'left' ? left : right - width, innerWidth - width),
    top: within(fitsUnder ? bottom + MARGIN : top - height - MARGIN, innerHeight - height),
  };
}
