import { runProgram } from './cli/program';

// A reader such as `head` may close the pipe early, or the terminal may go. That must not end a run that is writing to a cluster.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE' && error.code !== 'EIO') throw error;
});
// Whatever is wrong with it, there is nowhere left to say so.
process.stderr.on('error', () => undefined);
void runProgram(process.argv.slice(2));
