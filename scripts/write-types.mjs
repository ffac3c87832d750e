// Writes dist/index.d.ts and the declarations that it leads to, which are a third of all. `npm run typecheck` checks the types.
import { createRequire } from "node:module";
import { dirname, resolve } from "node:path";

// To import it, Node would first scan all of its nine megabytes for exports.
const ts = createRequire(import.meta.url)("typescript");

const entry = resolve("src/index.ts");
const only = { noCheck: true, emitDeclarationOnly: true };
const program = ts.createProgram([entry], ts.getParsedCommandLineOfConfigFile("tsconfig.json", only, ts.sys).options);
const reached = new Set([entry]);
for (const file of reached) {
  const { diagnostics } = program.emit(program.getSourceFile(file), (path, text) => {
    ts.sys.writeFile(path, text);
    for (const { fileName } of ts.preProcessFile(text).importedFiles)
      if (fileName.startsWith(".")) reached.add(resolve(dirname(file), fileName));
  });
  if (diagnostics.length > 0) throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost({})));
}
