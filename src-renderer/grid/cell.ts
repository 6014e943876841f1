export interface Cell {
  text: string;
  /** Shown on hover, in place of the text. */
  title?: string;
  look?: 'missing' | 'muted';
}

export interface Heading {
  text: string;
  /** A second, smaller line. */
  detail?: string;
  /** Numbers line up on the right. */
  numeric: boolean;
  highlighted?: boolean;
}

/** What every grid is told about its rows and columns. */
export interface GridShape {
  label: string;
  rowCount: number;
  columnCount: number;
  /** Columns grow from this width where there is room. */
  columnWidth: number;
  heading: (column: number) => Heading;
}
