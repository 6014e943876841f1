import '#renderer/ui/styles/palette';
import { usePreferredDark } from '@vueuse/core';
import { computed } from 'vue';
import { LIGHT_PALETTE, type Palette } from '#shared/charts/palette';

const isDark = usePreferredDark();

/** A canvas cannot use CSS variables, so they are looked up whenever the theme changes. */
export const themePalette = computed<Palette>(() => {
  if (!isDark.value) return LIGHT_PALETTE;
  const style = getComputedStyle(document.documentElement);
  const colours = Object.keys(LIGHT_PALETTE).map((name) => [
    name,
    // The build shortens #ffffff to #fff.
    style
      .getPropertyValue(`--${name}`)
      .trim()
      .replace(/^#(.)(.)(.)$/, '#$1$1$2$2$3$3'),
  ]);
  return Object.fromEntries(colours) as Palette;
});
