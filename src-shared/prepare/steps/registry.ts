import { clr } from './clr';
import { diff } from './diff';
import { log } from './log';
import { msc } from './msc';
import { present } from './present';
import { range } from './range';
import { reverse } from './reverse';
import { savgol } from './savgol';
import { snv } from './snv';
import { sqrt } from './sqrt';
import { top } from './top';
import { total } from './total';

/** The steps on offer. Flags, controls, files and the report all follow from this list. */
export const STEPS = {
  log,
  sqrt,
  reverse,
  total,
  clr,
  snv,
  msc,
  savgol,
  diff,
  range,
  present,
  top,
};

export type StepName = keyof typeof STEPS;
