import { launchCommand } from './electron/launch.mjs';
import { requireDisplay } from './lib/display.mjs';
import { run } from './lib/run.mjs';

requireDisplay();
run(await launchCommand());
