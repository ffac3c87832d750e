// All that a program may rely on, as text: the library's types, the commands and the routes. A test compares it with api-report.txt.
import { resolve } from "node:path";
import type { Command } from "commander";
import ts from "typescript";
import { programFor } from "../src/cli/program.ts";
import { isCells } from "../src/formats/cells.ts";
import { groupBy } from "../src/group-by.ts";
import { openApiOf } from "../src/server/openapi.ts";
import { ROUTES } from "../src/server/routes.ts";

export async function apiReport(): Promise<string> {
  const sections = { Library: library(), Commands: commandsOf(await programFor("all")), Routes: routes() };
  return Object.entries(sections)
    .map(([name, lines]) => `# ${name}\n\n${lines.join("\n")}\n`)
    .join("\n");
}

/** Each export of the built package, then every field that it leads to. How the types are put together does not show. */
function library(): string[] {
  const entry = resolve("dist/index.d.ts");
  const program = ts.createProgram([entry], { module: ts.ModuleKind.NodeNext, strict: true, types: [] });
  const checker = program.getTypeChecker();
  const exported = checker.getExportsOfModule(
    checker.getSymbolAtLocation(program.getSourceFile(entry) as ts.Node) as ts.Symbol,
  );
  const roots = exported.map((symbol) => {
    const target = symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
    const isType = target.flags & ts.SymbolFlags.Type;
    return {
      name: symbol.name,
      type: isType ? checker.getDeclaredTypeOfSymbol(target) : checker.getTypeOfSymbol(target),
    };
  });

  const linesOf = (type: ts.Type, path: string, above: readonly ts.Type[]): string[] => {
    const within = (inner: ts.Type, step: string): string[] => linesOf(inner, path + step, [...above, type]);
    const named = above.length > 0 && !type.isUnion() && roots.find((root) => root.type === type);
    if (named || above.includes(type)) return [`${path}: ${named ? named.name : "itself"}`];
    if (type.isUnion()) return type.types.flatMap((one) => (one.flags & ts.TypeFlags.Undefined ? [] : within(one, "")));
    if (!(type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection)))
      return [`${path}: ${checker.typeToString(type)}`];
    const declaredIn = type.symbol?.declarations?.[0]?.getSourceFile();
    const isBuiltIn = declaredIn && program.isSourceFileDefaultLibrary(declaredIn) && type.symbol.name !== "__type";
    if (isBuiltIn || checker.isTupleType(type)) {
      const items = checker.getTypeArguments(type as ts.TypeReference).slice(0, 1);
      const name = checker.isArrayLikeType(type) ? "[]" : `<${type.symbol.name}>`;
      return items.length > 0 ? items.flatMap((item) => within(item, name)) : [`${path}: ${type.symbol.name}`];
    }
    return [
      ...type
        .getCallSignatures()
        .flatMap((call) => [
          ...call.parameters.flatMap((one, at) => within(checker.getTypeOfSymbol(one), `(${at + 1})`)),
          ...within(call.getReturnType(), "()"),
        ]),
      ...checker.getIndexInfosOfType(type).flatMap((index) => within(index.type, ".*")),
      ...type
        .getProperties()
        .flatMap((field) =>
          within(checker.getTypeOfSymbol(field), `.${field.name}${field.flags & ts.SymbolFlags.Optional ? "?" : ""}`),
        ),
    ];
  };
  const lines = roots.flatMap(({ name, type }) => linesOf(type, name, [])).map((line) => line.split(/: (.*)/s));
  return [...groupBy(lines, ([path]) => path)]
    .map(([path, own]) => `${path}: ${[...new Set(own.map(([, type]) => type))].sort().join(" | ")}`)
    .sort();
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
