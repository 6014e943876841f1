import type { Declared } from '#shared/table/declared';
import type { Note } from '#shared/table/note';
import type { SourcePreview } from '#shared/table/preview';
import type { ReadingOptions } from '#shared/table/settings';
import { release, type ByteSource } from '#engine/runtime/blocks/byte-source';
import type { TypedBlock } from '#engine/runtime/blocks/typed-cells';
import type { Work } from '#engine/runtime/work';
import { Contents } from './contents';
import { spool } from './spool';

export interface TypedTable {
  /** As a line of text. */
  header: string;
  rows: number;
  blocks: TypedBlock[];
}

/** One attempt to read a file. Each step adds what it found, so that a failure can show it. */
export class Reading {
  readonly notes: Note[] = [];
  /** What a file with a schema says of each of its columns. */
  readonly declared: Declared[] = [];
  readonly preview: SourcePreview;
  readonly contents: Contents;
  /** Where the source is no text, but holds a file's numbers as they are. */
  typed?: TypedTable;

  constructor(
    /** The file as far as it has been turned into UTF-8 delimited text. */
    public source: ByteSource,
    readonly options: ReadingOptions,
    readonly work: Work,
  ) {
    this.preview = { form: 'text', rawLines: [], transpose: options.transpose ?? false };
    this.contents = new Contents(this.preview, options.sheet);
  }

  /** Replaces the source with something made from it. */
  async convert(chunks: Parameters<typeof spool>[0], typed?: TypedTable): Promise<void> {
    const converted = await spool(chunks);
    release(this.source);
    this.source = converted;
    this.typed = typed;
  }
}
