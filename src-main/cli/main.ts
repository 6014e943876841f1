import { run } from './run';

// Exiting outright spares the wait for worker threads and for freeing the cache.
void run(process.argv.slice(2)).then((status) => process.exit(status));
