const AWS_ID = /\b(?:sg|subnet|vpc|igw|rtb|eni)-[\da-f]{8,17}\b/g;

/** The ids of what AWS has refused to delete because something else uses it. */
export function refusedIds(text: string): string[] {
  return text.includes('DependencyViolation') ? (text.match(AWS_ID) ?? []) : [];
}
