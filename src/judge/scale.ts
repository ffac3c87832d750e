export type Label = number | string;
