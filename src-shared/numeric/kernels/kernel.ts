// Browsers and Node both have these, but the ES2022 library does not declare them.
declare function atob(base64: string): string;
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { exports: unknown };
};

interface Memory {
  buffer: ArrayBuffer;
  grow(pages: number): number;
}

const PAGE_BYTES = 65_536;
const ALIGNMENT = 64;

/** A WebAssembly module with memory of its own, which it uses as scratch space. */
export class Kernel<Functions> {
  readonly call: Functions;
  private readonly memory: Memory;
  private readonly firstFreeByte: number;

  constructor(base64: string) {
    const binary = atob(base64);
    const bytes = new Uint8Array(binary.length);
    for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
    const { exports } = new WebAssembly.Instance(new WebAssembly.Module(bytes));
    this.call = exports as Functions;
    this.memory = (exports as { memory: Memory }).memory;
    this.firstFreeByte = this.memory.buffer.byteLength;
  }

  /**
   * Addresses for regions of these sizes in bytes, laid out in order. They overlay the regions of
   * earlier calls, hold whatever was there, and views made earlier are no longer valid.
   */
  reserve<Sizes extends number[]>(...sizes: Sizes): { [Index in keyof Sizes]: number } {
    let end = this.firstFreeByte;
    const addresses = sizes.map((size) => {
      const address = end;
      end += Math.ceil(size / ALIGNMENT) * ALIGNMENT;
      return address;
    });
    const lacking = end - this.memory.buffer.byteLength;
    if (lacking > 0) this.memory.grow(Math.ceil(lacking / PAGE_BYTES));
    return addresses as { [Index in keyof Sizes]: number };
  }

  bytes(address: number, length: number): Uint8Array {
    return new Uint8Array(this.memory.buffer, address, length);
  }

  integers(address: number, length: number): Int32Array {
    return new Int32Array(this.memory.buffer, address, length);
  }

  doubles(address: number, length: number): Float64Array {
    return new Float64Array(this.memory.buffer, address, length);
  }
}

/** Compiles the module on first use, so that a command pays only for what it needs. */
export function lazyKernel<Functions>(base64: string): () => Kernel<Functions> {
  let kernel: Kernel<Functions> | undefined;
  return () => (kernel ??= new Kernel<Functions>(base64));
}
