import type { CaptureResult } from '../../app/capture';
import type { SourceId } from '../../model/source-id';
import type { Engine } from './engine';

export interface CaptureService {
  save(input: { source: SourceId; folder: string }): Promise<CaptureResult>;
}

export function captureService(engine: Engine): CaptureService {
  return {
    async save({ source, folder }) {
      const { saveCapture } = await import('../../app/capture');
      return saveCapture(engine.session(source), folder);
    },
  };
}
