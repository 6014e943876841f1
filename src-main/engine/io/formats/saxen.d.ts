declare module 'saxen' {
  export class Parser {
    on(
      event: 'openTag',
      hear: (name: string, attributes: () => Record<string, string | undefined>) => void,
    ): this;
    on(event: 'closeTag' | 'text' | 'cdata', hear: (text: string) => void): this;
    write(xml: string): this;
    end(): void;
  }
  export function decode(text: string): string;
}
