import { elementType, type Graph, type Tensor, type Value } from "./graph.ts";

/** Token vectors as bytes, with the factor that restores each token. */
export interface QuantisedTokens {
  readonly bytes: Value;
  readonly peaks: Value;
}

const fullRange = 127;
/** Without VNNI, x86 adds two products in 16 bits. Seven-bit weights cannot overflow that. */
const sevenBitRange = 63;

/** The rows of `table` that `ids` name, with the table stored in a quarter of its size. */
export function lookUp(graph: Graph, table: Tensor<Float32Array>, ids: Value): Value {
  const { bytes, scales } = quantiseRows(table, fullRange);
  const rows = graph.apply("Gather", [graph.constant(bytes), ids]);
  const rowScales = graph.apply("Gather", [graph.constant({ shape: [scales.length, 1], data: scales }), ids]);
  return graph.apply("Mul", [graph.apply("Cast", [rows], { to: { int: elementType.float32 } }), rowScales]);
}

/**
 * Gives each token a scale of its own. The runtime's DynamicQuantizeMatMul takes one scale for the whole batch,
 * which is coarser, and makes a text's vector depend on its neighbours.
 */
export function quantiseTokens(graph: Graph, tokens: Value): QuantisedTokens {
  const lastAxis = graph.constant({ shape: [1], data: BigInt64Array.of(-1n) });
  const peaks = graph.apply("ReduceMax", [graph.apply("Abs", [tokens]), lastAxis]);
  const { step, zero } = byteScale(graph);
  return { bytes: graph.apply("QuantizeLinear", [graph.apply("Div", [tokens, peaks]), step, zero]), peaks };
}

/** Multiplies by a weight matrix as PyTorch stores it, a row for each output. */
export function multiply(graph: Graph, tokens: QuantisedTokens, weight: Tensor<Float32Array>): Value {
  const { bytes, scales } = quantiseRows(weight, sevenBitRange);
  const { step, zero } = byteScale(graph);
  // The runtime folds the transposition when it loads the graph.
  const columns = graph.apply("Transpose", [graph.constant(bytes)]);
  const columnScales = graph.constant({ shape: [scales.length], data: scales });
  const product = graph.apply("com.microsoft.MatMulIntegerToFloat", [tokens.bytes, columns, step, columnScales, zero]);
  return graph.apply("Mul", [product, tokens.peaks]);
}

/** Maps -1…1 to the bytes 1…255. */
function byteScale(graph: Graph): { step: Value; zero: Value } {
  return {
    step: graph.constant({ shape: [], data: Float32Array.of(1 / fullRange) }),
    zero: graph.constant({ shape: [], data: Uint8Array.of(fullRange + 1) }),
  };
}

function quantiseRows({ shape, data }: Tensor<Float32Array>, range: number) {
  const [height = 0, width = 0] = shape;
  const bytes = new Int8Array(data.length);
  const scales = new Float32Array(height);
  for (let row = 0; row < height; row++) {
    const [start, end] = [row * width, (row + 1) * width];
    let peak = 0;
    for (let index = start; index < end; index++) peak = Math.max(peak, Math.abs(data[index] ?? 0));
    const scale = peak / range || 1;
    for (let index = start; index < end; index++) bytes[index] = Math.round((data[index] ?? 0) / scale);
    scales[row] = scale;
  }
  return { bytes: { shape, data: bytes }, scales };
}
