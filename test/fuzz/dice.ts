import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** Every choice of one case. The same seed gives the same case. */
export class Dice {
  private readonly generator;

  constructor(seed: number) {
    this.generator = xoroshiro128plus(seed);
    this.generator.jump();
  }

  below(count: number): number {
    return uniformInt(this.generator, 0, Math.max(0, count - 1));
  }

  oneIn(count: number): boolean {
    return this.below(count) === 0;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)];
  }

  /** Makes one change, or now and then several. */
  repeat<Value>(value: Value, change: (value: Value) => Value): Value {
    const changed = change(value);
    return this.oneIn(2) ? changed : this.repeat(changed, change);
  }
}
