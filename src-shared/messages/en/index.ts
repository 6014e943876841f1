import { apply } from './apply';
import { cli } from './cli';
import { common } from './common';
import { compare } from './compare';
import { components } from './components';
import { desktop } from './desktop';
import { figures } from './figures';
import { formats } from './formats';
import { help } from './help';
import { layout } from './layout';
import { leading } from './leading';
import { naming } from './naming';
import { notes } from './notes';
import { prepare } from './prepare';
import { problems } from './problems';
import { publish } from './publish';
import { report } from './report';
import { reshaping } from './reshaping';
import { rows } from './rows';
import { rules } from './rules';
import { steps } from './steps';
import { stored } from './stored';
import { styling } from './styling';
import { tables } from './tables';
import { terms } from './terms';
import { values } from './values';
import { window } from './window';

/** All wording, as ICU message patterns. */
export const english = {
  ...common,
  ...problems,
  ...notes,
  ...cli,
  ...desktop,
  ...figures,
  ...styling,
  ...window,
  ...rules,
  ...compare,
  ...components,
  ...rows,
  ...stored,
  ...tables,
  ...publish,
  ...help,
  ...apply,
  ...report,
  ...terms,
  ...steps,
  ...formats,
  ...layout,
  ...values,
  ...reshaping,
  ...prepare,
  ...naming,
  ...leading,
};
