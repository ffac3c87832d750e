// All that a program may rely on, as text: the library's types, the commands and the routes. A test compares it with api-report.txt.
import { resolve } from "node:path";
import type { Command } from "commander";
import ts from "typescript";
import { programFor } from "../src/cli/program.ts";
import { isCells } from "../src/formats/cells.ts";
import { openApiOf } from "../src/server/openapi.ts";
import { ROUTES } from "../src/server/routes.ts";

export async function apiReport(): Promise<string> {
  const sections = { Library: library(), Commands: commandsOf(await programFor("all")), Routes: routes() };
  return Object.entries(sections)
    .map(([name, lines]) => `# ${name}\n\n${lines.join("\n")}\n`)
    .join("\n");
}

/** The exports of the built package, then every declaration of ours that they lead to. */
function library(): string[] {
  const entry = resolve("dist/index.d.ts");
  const program = ts.createProgram([entry], { module: ts.ModuleKind.NodeNext, types: [] });
  const [checker, printer] = [program.getTypeChecker(), ts.createPrinter({ removeComments: true })];
  const exported = checker.getExportsOfModule(
    checker.getSymbolAtLocation(program.getSourceFile(entry) as ts.Node) as ts.Symbol,
  );
  const reached = new Set<ts.Declaration>();
  const reach = (symbol: ts.Symbol | undefined): void => {
    const target = symbol && symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
    for (const declaration of target?.declarations ?? []) {
      const isNamedAtTop = ts.isVariableDeclaration(declaration) || ts.isSourceFile(declaration.parent ?? declaration);
      if (isNamedAtTop && !declaration.getSourceFile().fileName.includes("/node_modules/")) reached.add(declaration);
    }
  };
  const visit = (node: ts.Node): void =>
    ts.isIdentifier(node) ? reach(checker.getSymbolAtLocation(node)) : ts.forEachChild(node, visit);
  exported.forEach(reach);
  for (const declaration of reached) visit(declaration);
  const texts = [...reached].map((one) =>
    printer.printNode(ts.EmitHint.Unspecified, one, one.getSourceFile()).replace(/^(export )?(declare )?/, ""),
  );
  return [...exported.map(({ name }) => `export ${name}`).sort(), "", ...texts.sort()];
}

function commandsOf(command: Command, above: readonly string[] = []): string[] {
  const words = [...above, command.name()];
  const taken = command.registeredArguments.map(
    (one) => (one.required ? `<${one.name()}>` : `[${one.name()}]`) + (one.variadic ? "..." : ""),
  );
  const flags = command.options.map(
    ({ flags, argChoices }) => `  ${flags}${argChoices ? ` ${argChoices.join("|")}` : ""}`,
  );
  return [
    [...words, ...taken].join(" "),
    ...flags.sort(),
    ...command.commands.flatMap((one) => commandsOf(one, words)),
  ];
}

function routes(): string[] {
  const { paths } = openApiOf(ROUTES) as { paths: Record<string, Record<string, Record<string, unknown>>> };
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, { parameters, requestBody, responses }]) => [
      `${method.toUpperCase()} ${path}`,
      ...(parameters as { name: string; required: boolean }[]).map(
        ({ name, required }) => `  takes ${name}${required ? "" : "?"}`,
      ),
      ...new Set([...fieldsIn(requestBody, "  takes "), ...fieldsIn(responses, "  gives ")]),
    ]),
  );
}

/** Each field of the schemas within this value, by its path. */
function fieldsIn(value: unknown, path: string): string[] {
  if (!isCells(value)) return Array.isArray(value) ? value.flatMap((one) => fieldsIn(one, path)) : [];
  const { properties, required } = value as { properties?: Record<string, { type?: string }>; required?: string[] };
  if (!properties) return Object.values(value).flatMap((one) => fieldsIn(one, path));
  return Object.entries(properties).flatMap(([name, schema]) => [
    `${path}${name}${required?.includes(name) ? "" : "?"}${schema.type ? `: ${schema.type}` : ""}`,
    ...fieldsIn(schema, `${path}${name}.`),
  ]);
}
