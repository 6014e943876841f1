// A column's mode is its decimal mark, or one of these.
export const SKIP: u32 = 0;
export const TEXT: u32 = 1;
