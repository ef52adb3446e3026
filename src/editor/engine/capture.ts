import type { CaptureResult } from '../../app/capture';
import type { Engine } from './engine';

export interface CaptureService {
  save(input: { folder: string }): Promise<CaptureResult>;
}

export function captureService(engine: Engine): CaptureService {
  return {
    async save({ folder }) {
      const { saveCapture } = await import('../../app/capture');
      return saveCapture(engine.session(), folder);
    },
  };
}
