// Version 1.17.0 was published without its declarations. It re-exports onnxruntime-common, which has them.
declare module "onnxruntime-node" {
  export * from "onnxruntime-common";
}
