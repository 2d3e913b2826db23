import { parseSync, Visitor, type Plugin } from 'vite';

const ENTRY = /library[\\/]light\.ts$/;
const COPY = '?untraced';
/** What is not copied: the classes that `instanceof` asks for, their helpers, and the words. */
const SHARED =
  /node_modules|src\/(messages|core\/(grid\/(?!crossings|pieces)|errors|options)|library\/basic-english)/;

/**
 * Gives `generate` and `solve` a copy of the algorithms without their reports to a tracer, which
 * those two never pass. No bundler can tell that, and the reports weigh 2 kB gzipped.
 */
export const untraced: Plugin = {
  name: 'clew-untraced',
  enforce: 'pre',
  async resolveId(source, importer = '') {
    if (!ENTRY.test(importer) && !importer.endsWith(COPY)) return undefined;
    const found = await this.resolve(source, importer.replace(COPY, ''));
    return found && !SHARED.test(found.id.replaceAll('\\', '/')) ? found.id + COPY : found;
  },
  transform: (code, id) => (id.endsWith(COPY) ? withoutReports(code) : undefined),
};

function withoutReports(code: string): string {
  let [kept, at] = ['', 0];
  const replace = ({ start, end }: { start: number; end: number }, text: string): void => {
    [kept, at] = [kept + code.slice(at, start) + text, end];
  };
  new Visitor({
    VariableDeclarator(names) {
      // As plain names, those that nothing uses can be dropped.
      if (code.startsWith('{ script, line } = defineScript(', names.start)) {
        replace(names, 'script = undefined, line = {}');
      } else if (/^[A-Z_]+ = \{ (mark|\.\.\.)/.test(code.slice(names.start, names.end))) {
        // The effect of a line, which only a script needs.
        replace(names.init!, 'undefined');
      }
    },
    IfStatement(branch) {
      if (code.startsWith('if (trace) ', branch.start)) replace(branch, '');
    },
    CallExpression(call) {
      const callee = code.slice(call.callee.start, call.callee.end);
      if (call.start < at) return;
      if (callee === 'defineScript') replace(call, '({ line: {} })');
      else if (/^(\w+\.)?trace\?\.\w+$/.test(callee)) replace(call, 'void 0');
    },
  }).visit(parseSync('source.ts', code).program);
  return kept + code.slice(at);
}
