import { eachColumn, wordsOf } from './column-detector';

const THINGS =
  'row|sample|case|record|subject|patient|customer|client|user|account|order|invoice|item|product|employee|student|respondent|participant|serial|obs|observation|sr|sl|s';
const IDENTIFIER = new RegExp(
  '(?:^| )(?:id|uid|uuid|guid|identifier)$|^id |' +
    `^(?:${THINGS}) ?(?:id|no|nr|num|number|code number|#)$|` +
    '^(?:#|index|idx|key|row|row ?names?|nr|unnamed 0(?: \\d)?)$|(?:编号|序号)$',
);

export function isIdentifierName(name: string): boolean {
  // "NO" and "no" may be nitric oxide.
  return /^(?:No\.?|no\.|N°|№)$/.test(name) || IDENTIFIER.test(wordsOf(name));
}

export const namedIdentifier = eachColumn(
  'identifier',
  ({ isWhole, name }) => isWhole && isIdentifierName(name),
);

/** Numbers of 17 digits or more that differ only in the last ones come out equal. */
export const longIdentifier = eachColumn(
  'identifier',
  ({ isConstant, min }) => isConstant && min > Number.MAX_SAFE_INTEGER,
);
