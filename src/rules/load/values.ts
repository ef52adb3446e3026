// The strings of a pack that are languages of their own.
import { RE2JS } from 're2js';
import { z } from 'zod';
import { messageOf } from '../../model/error';
import { parseDuration } from '../../model/time';
import { nativePattern } from '../data/patterns';
import type { Expression, Template } from '../data/expression';
import { compileExpression, type Language } from './compile-expression';

export type Trust = 'built-in' | 'user';

/** A user's pattern runs in linear time, whatever it is. */
export function safePattern(
  source: string,
): (text: string) => { index: number; groups: (string | undefined)[] } | undefined {
  const compiled = RE2JS.compile(source);
  return (text) => {
    const matcher = compiled.matcher(text);
    if (!matcher.find()) return undefined;
    const groups = Array.from({ length: matcher.groupCount() + 1 }, (_, index) => matcher.group(index) ?? undefined);
    return { index: matcher.start(), groups };
  };
}

function parsed<Value>(parse: (text: string) => Value): z.ZodType<Value, string> {
  return z.string().transform((text, context) => {
    try {
      return parse(text);
    } catch (error) {
      context.addIssue({ code: 'custom', message: messageOf(error), continue: true });
      return z.NEVER;
    }
  });
}

/** Odd parts are expressions. They hold no brace. */
function compileTemplate(text: string, language: Language): Template {
  return text
    .split(/\$\{([^{}]*)\}/)
    .map((part, index) => (index % 2 === 1 ? compileExpression(part, language) : part));
}

interface Values {
  pattern: z.ZodType<string, string>;
  duration: z.ZodType<number, string>;
  /** Of the object alone. */
  ownExpression: z.ZodType<Expression, string>;
  expression: z.ZodType<Expression, string>;
  template: z.ZodType<Template, string>;
}

export function values(trust: Trust): Values {
  const language = { mayReadOthers: true, checkPattern: trust === 'user' ? safePattern : undefined };
  return {
    pattern: parsed((source) => {
      (trust === 'user' ? safePattern : nativePattern)(source)('');
      return source;
    }),
    duration: parsed((text) => {
      const duration = parseDuration(text);
      if (duration === undefined || duration < 0) throw new Error('Give a duration, such as 20m or 1h30m.');
      return duration;
    }),
    ownExpression: parsed((source) => compileExpression(source, { ...language, mayReadOthers: false })),
    expression: parsed((source) => compileExpression(source, language)),
    template: parsed((text) => compileTemplate(text, language)),
  };
}
