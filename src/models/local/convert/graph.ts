import { encode, type Field, type Message } from "./protobuf.ts";

export interface Tensor<Data = Float32Array | Int8Array | Uint8Array | BigInt64Array> {
  readonly shape: readonly number[];
  readonly data: Data;
}

/** The name of a tensor that flows through the graph. */
export type Value = string;

type Attribute = { readonly int: number } | { readonly float: number };

/** TensorProto.DataType. */
export const elementType = { float32: 1, uint8: 2, int8: 3, int64: 7 } as const;

// Field numbers, from onnx.proto.
const model = { irVersion: 1, graph: 7, opset: 8 };
const opset = { domain: 1, version: 2 };
const graph = { node: 1, name: 2, initializer: 5, input: 11, output: 12 };
const node = { input: 1, output: 2, operator: 4, attribute: 5, domain: 7 };
const attribute = { name: 1, float: 2, int: 3, type: 20 };
const tensor = { dimension: 1, elementType: 2, name: 8, bytes: 9 };
const valueInfo = { name: 1, type: 2, tensorType: 1, elementType: 1 };

/** AttributeProto.AttributeType. */
const attributeType = { float: 1, int: 2 };

const versions: Message = [
  [model.irVersion, 8],
  [model.opset, [[opset.version, 18]]],
  [
    model.opset,
    [
      [opset.domain, "com.microsoft"],
      [opset.version, 1],
    ],
  ],
];

/**
 * Builds an ONNX file, an operator at a time.
 *
 * @example
 * const graph = new Graph();
 * const vectors = graph.apply("Gather", [graph.constant(table), graph.input("input_ids")]);
 * const bytes = graph.finish({ last_hidden_state: vectors });
 */
export class Graph {
  readonly #fields: Field[] = [[graph.name, "lotsman"]];

  /** An int64 input of any shape. */
  input(name: string): Value {
    this.#fields.push([graph.input, described(name, elementType.int64)]);
    return name;
  }

  constant({ shape, data }: Tensor): Value {
    const name = this.#freshName();
    this.#fields.push([
      graph.initializer,
      [
        ...shape.map((size) => [tensor.dimension, size] as const),
        [tensor.elementType, elementTypeOf(data)],
        [tensor.name, name],
        [tensor.bytes, new Uint8Array(data.buffer, data.byteOffset, data.byteLength)],
      ],
    ]);
    return name;
  }

  /** ONNX Runtime's own operators are written with their domain: `com.microsoft.BiasGelu`. */
  apply(operator: string, inputs: readonly Value[], attributes: Readonly<Record<string, Attribute>> = {}): Value {
    const output = this.#freshName();
    this.#fields.push([graph.node, applied(operator, inputs, output, attributes)]);
    return output;
  }

  /** The outputs are float32. */
  finish(outputs: Readonly<Record<string, Value>>): Uint8Array {
    const ends = Object.entries(outputs).flatMap(
      ([name, value]): Message => [
        [graph.node, applied("Identity", [value], name, {})],
        [graph.output, described(name, elementType.float32)],
      ],
    );
    return encode([...versions, [model.graph, [...this.#fields, ...ends]]]);
  }

  #freshName(): Value {
    return `v${this.#fields.length}`;
  }
}

function applied(
  operator: string,
  inputs: readonly Value[],
  output: Value,
  attributes: Record<string, Attribute>,
): Message {
  const dot = operator.lastIndexOf(".");
  return [
    ...inputs.map((input) => [node.input, input] as const),
    [node.output, output],
    [node.operator, operator.slice(dot + 1)],
    [node.domain, dot < 0 ? "" : operator.slice(0, dot)],
    ...Object.entries(attributes).map(([name, value]) => [node.attribute, attributed(name, value)] as const),
  ];
}

function attributed(name: string, value: Attribute): Message {
  const isInt = "int" in value;
  return [
    [attribute.name, name],
    [attribute.type, isInt ? attributeType.int : attributeType.float],
    isInt ? [attribute.int, value.int] : [attribute.float, value],
  ];
}

function described(name: string, type: number): Message {
  return [
    [valueInfo.name, name],
    [valueInfo.type, [[valueInfo.tensorType, [[valueInfo.elementType, type]]]]],
  ];
}

function elementTypeOf(data: Tensor["data"]): number {
  if (data instanceof Float32Array) return elementType.float32;
  if (data instanceof Int8Array) return elementType.int8;
  return data instanceof Uint8Array ? elementType.uint8 : elementType.int64;
}
