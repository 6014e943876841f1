import type { ComputedRef } from 'vue';
import type { Setup } from '#shared/protocol/setup';
import type { Choices } from './choices';
import type { Components } from './components';
import type { Exporting } from './exporting';
import type { Reading } from './reading';
import type { Shown } from './result';
import type { RowSelection } from './selection';

/** What every session has, and so all that a control needs to serve in any of them. */
export interface Session extends Shown {
  /** Every choice that the user has made about the table. */
  setup: ComputedRef<Setup>;
  reading: Pick<Reading, 'options' | 'changeReading' | 'isReading'>;
  choices: Choices;
  components: Components;
  exporting: Exporting;
  /** Null where rows cannot be picked. */
  selection: RowSelection | null;
}
