import { posix } from 'node:path';
import { ProblemError } from '#shared/messages/problem';
import { LIMITS } from '#shared/table/limits';
import type { ByteSource } from '#engine/runtime/blocks/byte-source';
import type { Work } from '#engine/runtime/work';
import { readXml, unescaped, type XmlListener } from './xml';
import { unzipped, type ZipEntry } from './zip';

interface Relation {
  id: string | undefined;
  /** The last word of its type, which strict and ordinary workbooks share. */
  type: string;
  part: string;
}

const keyOf = (name: string) => posix.join('/', name.replaceAll('\\', '/')).toLowerCase();

/** The XML files within a workbook, and how they refer to each other. */
export class WorkbookParts {
  private readonly entries: Map<string, ZipEntry>;

  constructor(
    private readonly source: ByteSource,
    entries: ZipEntry[],
    private readonly work: Work,
  ) {
    this.entries = new Map(entries.map((entry) => [keyOf(entry.name), entry]));
  }

  has(part: string): boolean {
    return this.entries.has(keyOf(part));
  }

  checkSize(): void {
    const unpacked = [...this.entries.values()].reduce((sum, { size }) => sum + size, 0);
    if (Math.max(unpacked, this.source.size) > LIMITS.unpackedBytes)
      throw new ProblemError('workbookTooLarge');
  }

  async read(part: string, listener: XmlListener): Promise<void> {
    const entry = this.entries.get(keyOf(part));
    if (!entry) throw new Error(`${part} is missing`);
    await readXml(unzipped(this.source, entry, this.work), listener);
  }

  async relationsOf(part: string): Promise<Relation[]> {
    const { dir, base } = posix.parse(part);
    const relations: Relation[] = [];
    await this.read(posix.join(dir, '_rels', `${base}.rels`), {
      open(tag, attributes) {
        if (tag !== 'Relationship') return;
        const { Id: id, Type: type = '', Target: target = '' } = attributes();
        const path = posix.join(target.startsWith('/') ? '' : dir, unescaped(target));
        relations.push({ id, type: posix.basename(type), part: path });
      },
    });
    return relations;
  }
}
