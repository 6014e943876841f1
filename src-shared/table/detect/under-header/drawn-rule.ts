import { isLikeData, passOver, underHeaderDetector } from './under-header-detector';

/** A short dash may mark a gap. */
const RULE = /^(?=.*[-=]{3})[-=+:| ]+$/;

/** A line under every name, as database consoles and Markdown draw it. */
export const drawnRule = underHeaderDetector((evidence) => {
  const { row, header } = evidence;
  const isDrawn = (cell: string, at: number) => /[-=]/.test(cell) || header.kinds[at] === 'empty';
  const isRule = RULE.test(row.cells.join(' ')) && row.cells.slice(0, header.used).every(isDrawn);
  return isRule && !isLikeData(evidence) && passOver(row);
});
