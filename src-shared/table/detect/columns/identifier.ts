import { eachColumn, wordsOf } from './column-detector';

const THINGS =
  'row|sample|case|record|subject|patient|customer|client|user|account|order|invoice|item|product|employee|student|respondent|participant|person|individual|animal|specimen|volunteer|response|household|serial|obs|observation|plot|site|station|run|lfd|sr|sl|s';
/** Whole numbers under these words alone tell who was measured. */
const WHO =
  'subject|subj|participant|patient|respondent|person|individual|volunteer|specimen|sample|animal|proband|被试|受试者|患者';
const IDENTIFIER = new RegExp(
  '(?:^| )(?:id|uid|uuid|guid|identifier)$|^id |' +
    `^(?:${THINGS}) ?(?:id|no|nr|num|number|code|code number|#)$|` +
    `^(?:${WHO}|seqn|pid|eid|hhid|geoid|objectid|barcode)$|` +
    '^(?:#|index|idx|key|row|row ?names?|nr|unnamed 0(?: \\d)?)$|(?:编号|序号|学号|工号)$',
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
