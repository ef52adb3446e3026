// The process that reads and diagnoses for the editor, so that nothing slow runs on the extension host's thread.
import { serve } from './editor/engine/serve';
import { SERVICES } from './editor/engine/services';
import { SECOND } from './model/time';

const LAST_WORK = 10 * SECOND;

const server = serve(SERVICES, (message) => {
  // A send fails only when the editor has gone, which also ends this process.
  if (process.connected) process.send?.(message, undefined, undefined, () => {});
});
process.on('message', (message: Parameters<typeof server.receive>[0]) => server.receive(message));
process.on('disconnect', () => {
  // A plan that was running still has to check what it sent, and to end its journal.
  setTimeout(() => process.exit(), LAST_WORK);
  void server.close().finally(() => process.exit());
});
