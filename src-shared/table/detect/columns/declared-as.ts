import type { RoleReason } from '#shared/table/column';
import type { Declared } from '#shared/table/declared';
import { eachColumn } from './column-detector';

/** Follows what a file with a schema says of a column. */
export const declaredAs = (kind: Declared['kind'], reason: RoleReason) =>
  eachColumn(reason, ({ index }, { declared }) => declared?.[index]?.kind === kind);
