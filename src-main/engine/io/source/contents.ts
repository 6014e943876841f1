import { ProblemError } from '#shared/messages/problem';
import type { SourcePreview } from '#shared/table/preview';

const plain = (text: string) => text.trim().toLowerCase();

/** The tables that a file offers. A sheet of a workbook within an archive is `book.xlsx/Sheet1`. */
export class Contents {
  constructor(
    private readonly preview: SourcePreview,
    /** What is left to follow of the path that the user gave. */
    private wanted: string | undefined,
  ) {}

  /** Lists what the file, or the member that was entered, holds. Returns the one that was asked for. */
  offer(names: string[], areFiles = false): string | undefined {
    const { preview, wanted } = this;
    const paths = names.map((name) => this.pathOf(name));
    preview.sheets =
      preview.sheets?.flatMap((one) => (one === preview.sheet ? paths : one)) ?? paths;
    if (wanted === undefined) return undefined;
    const name =
      names.find((one) => one === wanted) ?? names.find((one) => plain(one) === plain(wanted));
    this.wanted = undefined;
    if (name !== undefined) return name;
    if (!areFiles) throw this.unknown(wanted);

    const alike = names.filter((one) => plain(one).endsWith(`/${plain(wanted)}`));
    if (alike.length === 1) return alike[0];
    const outer = names.find((one) => plain(wanted).startsWith(`${plain(one)}/`));
    if (outer === undefined && names.length > 1) throw this.unknown(wanted);
    this.wanted = outer === undefined ? wanted : wanted.slice(outer.length + 1);
    return outer ?? names[0];
  }

  enter(name: string): string {
    return (this.preview.sheet = this.pathOf(name));
  }

  /** Fails if a sheet was asked of something that has none. */
  close(): void {
    if (this.wanted === undefined) return;
    throw this.preview.sheets ? this.unknown(this.wanted) : new ProblemError('noSheets');
  }

  private pathOf(name: string): string {
    return this.preview.sheet === undefined ? name : `${this.preview.sheet}/${name}`;
  }

  private unknown(sheet: string): ProblemError {
    return new ProblemError('unknownSheet', {
      sheet,
      sheets: this.preview.sheets?.join(', ') ?? '',
    });
  }
}
