import { hashOf } from "../text/hash.ts";
import { memoise } from "../text/memoise.ts";
import { type Word, wordsOf } from "../text/words.ts";
import type { Embedder, SparseVector } from "./embedder.ts";

const DIMENSIONS = 2 ** 18;
const GRAM_LENGTH = 3;
/** A word's stem weighs as much as all its n-grams together. */
const STEM_SHARE = Math.SQRT1_2;

/** Hashed stems and character n-grams: no download, and blind to meaning that spelling does not show. */
export const wordsEmbedder: Embedder<SparseVector> = {
  id: "words",
  embed: async (texts) => texts.map(embedText),
  embedNow: embedText,
};

// Reused between calls and left all zeros: a Map here would cost more than the rest of the judge.
const sums = new Float64Array(DIMENSIONS);

function embedText(text: string): SparseVector {
  const used: number[] = [];
  for (const word of wordsOf(text)) {
    const parts = partsOf(word);
    // Short words are mostly prepositions.
    const weight = STEM_SHARE * Math.min(1, word.text.length / 5);
    const gramWeight = weight / Math.sqrt(parts.length - 1);
    for (let at = 0; at < parts.length; at++) {
      const dimension = parts[at] ?? 0;
      if (sums[dimension] === 0) used.push(dimension);
      sums[dimension] = (sums[dimension] ?? 0) + (at === 0 ? weight : gramWeight);
    }
  }
  const dimensions = new Int32Array(used).sort();
  const values = new Float32Array(used.length);
  const length = Math.sqrt(used.reduce((total, dimension) => total + (sums[dimension] ?? 0) ** 2, 0));
  for (let at = 0; at < values.length; at++) values[at] = (sums[dimensions[at] ?? 0] ?? 0) / length;
  for (const dimension of used) sums[dimension] = 0;
  return { dimensions, values };
}

/** The stem's dimension, then the n-grams'. They are cut from the sound, so the two alphabets meet. */
const partsOf = memoise((word: Word): number[] => {
  const padded = ` ${word.sound} `.padEnd(GRAM_LENGTH);
  const grams = Array.from({ length: padded.length - GRAM_LENGTH + 1 }, (_, at) => padded.slice(at, at + GRAM_LENGTH));
  return [`=${word.sound}`, ...grams].map((part) => hashOf(part) % DIMENSIONS);
}, 100_000);
