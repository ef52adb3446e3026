// One question about an object that the user names. Nothing that it reads is remembered afterwards.
import type { Need } from '../model/source';
import type { RecordingInquiry, SearchContext } from './inquiry';
import { inspect, remembering, type Look } from './inspection';

export class Question {
  /** Each object has an inquiry of its own, so that its inspection tells what it alone could not read. */
  readonly look: Look = remembering((object) => inspect(object, this.inquire()));
  private readonly inquiries: RecordingInquiry[] = [];

  constructor(private readonly context: SearchContext) {}

  inquire(): RecordingInquiry {
    const inquiry = this.context.inquire();
    this.inquiries.push(inquiry);
    return inquiry;
  }

  /** Of all its inquiries so far, each once. */
  needs(): Need[] {
    return [...new Map(this.inquiries.flatMap(({ dependencies }) => [...dependencies.needs])).values()];
  }
}
