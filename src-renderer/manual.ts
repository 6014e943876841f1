// The script of the manual's pages, which scripts/lib/manual.mjs makes from the docs.
import '@fontsource-variable/inter';
import './ui/styles/palette';
import './ui/styles/theme.css';
import './ui/styles/manual.css';

addEventListener('keydown', ({ key, altKey }) => {
  if (key === 'Escape') close();
  if (altKey && key === 'ArrowLeft') history.back();
  if (altKey && key === 'ArrowRight') history.forward();
});

addEventListener('DOMContentLoaded', () => {
  const back = document.querySelector<HTMLButtonElement>('header button');
  if (!back) return;
  const update = () => (back.disabled = !navigation.canGoBack);
  update();
  navigation.addEventListener('currententrychange', update);
  back.addEventListener('click', () => history.back());
});
