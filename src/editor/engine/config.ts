import { isDeepStrictEqual } from 'node:util';
import { readConfig, readSilences } from '../../app/config/user-config';
import type { Engine } from './engine';

export interface ConfigService {
  awsProfiles(): Promise<string[]>;
  /** A file with a mistake fails the call, and the silences stay as they were. */
  reloadSilences(): Promise<void>;
}

export function configService(engine: Engine): ConfigService {
  return {
    awsProfiles: async () => (await readConfig()).awsProfiles,
    async reloadSilences() {
      const silences = await readSilences();
      if (isDeepStrictEqual(silences, engine.silences)) return;
      engine.silences = silences;
      // Wanting nothing still has the report made again.
      for (const { session } of engine.sources) session.want('silences', []).catch(() => undefined);
    },
  };
}
