import { cli } from './cli';
import { common } from './common';
import { desktop } from './desktop';
import { figures } from './figures';
import { notes } from './notes';
import { problems } from './problems';
import { window } from './window';

/** All wording, as ICU message patterns. */
export const english = {
  ...common,
  ...problems,
  ...notes,
  ...cli,
  ...desktop,
  ...figures,
  ...window,
};
