/**
 * The Python that runs a script from stdin. Its arguments are the limits on memory and processor time, which it sets
 * before it reads the script, and which nothing without a capability can raise. It says on descriptor 4 that it is ready.
 */
export const RUNNER = `
import ast, json, linecache, os, resource, sys, traceback

for kind, most in dict(AS=int(sys.argv[1]), CPU=int(sys.argv[2]), NOFILE=256, CORE=0).items():
    resource.setrlimit(getattr(resource, "RLIMIT_" + kind), (most, most))
del sys.argv[1:]
os.write(4, b"started")
os.close(4)

def shown(value):
    if isinstance(value, list) and value and all(isinstance(row, dict) for row in value):
        try:
            return json.dumps(value, ensure_ascii=False, default=lambda it: it.tolist() if hasattr(it, "tolist") else str(it))
        except TypeError:
            return value
    # Printed as it is, a long pandas table loses its middle.
    return value.to_string() if hasattr(type(value), "to_string") else value

source = sys.stdin.read()
linecache.cache["script"] = (len(source), None, source.splitlines(True), "script")
try:
    tree = ast.parse(source, "script")
    last = tree.body.pop().value if tree.body and isinstance(tree.body[-1], ast.Expr) else None
    scope = {"__name__": "__main__"}
    exec(compile(tree, "script", "exec"), scope)
    value = last and eval(compile(ast.Expression(last), "script", "eval"), scope)
    if value is not None:
        print(shown(value))
except Exception as error:
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename == "script"]
    sys.exit("".join(traceback.format_list(frames[-3:]) + traceback.format_exception_only(type(error), error)))
`;
