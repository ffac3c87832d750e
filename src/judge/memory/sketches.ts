// Reading every learned card takes most of a minute in a large memory. What recall needs of them is small, and is kept.
import type { Progress } from "../../progress.ts";
import { type ConstraintKind, isBroken } from "../parse/constraints/constraint.ts";
import { type Census, censusOf, type Reader, type Unembedded } from "../parse/reader.ts";
import { featuresOf } from "../tiers/fast/features.ts";
import type { Example, LabelledPair, Outline } from "./example.ts";
import { MOST_FITTED } from "./memory.ts";

/** The repaired query, the title, the rubric, and the constraints that the card breaks. */
type Sketch = readonly [query: string, title: string, rubric: string, ...breaks: ConstraintKind[]];

export interface Sketches {
  readonly census: Census;
  /** One for each learned pair. */
  readonly all: readonly Sketch[];
}

export interface SketchCache {
  saved(): Sketches | undefined;
  save(sketches: Sketches): void;
}

interface Recollecting {
  readerWith(census: Census): Reader;
  readonly sketches?: SketchCache | undefined;
  readonly onProgress?: ((progress: Progress) => void) | undefined;
}

const BATCH = 128;
const NO_BREAKS: readonly ConstraintKind[] = [];

/** The same examples whether or not the cache has their sketches. */
export async function examplesOf(
  learned: readonly LabelledPair[],
  { readerWith, sketches, onProgress }: Recollecting,
): Promise<{ reader: Reader; examples: Example[] }> {
  const saved = sketches?.saved();
  const census = saved?.census ?? censusOf(learned.map(({ pair }) => pair));
  const reader = readerWith(census);
  const outliner = reader.outliner();
  const [all, examples]: [Sketch[], Example[]] = [[], []];
  for (let from = 0; from < learned.length; from += BATCH) {
    const batch = learned.slice(from, from + BATCH).map((labelled, at) => {
      const kept = saved?.all[from + at];
      const reading = kept ? undefined : reader.readText(labelled.pair);
      const sketch = kept ?? sketchOf(reading as Unembedded);
      const [query, title, rubric, ...breaks] = sketch;
      return { labelled, reading, sketch, breaks, pair: labelled.pair, query, title, rubric };
    });
    for (const [{ labelled, reading, sketch, breaks }, outline] of await outliner(batch)) {
      all.push(sketch);
      const example = new LazyExample(labelled, outline, breaks.length > 0 ? breaks : NO_BREAKS, reader);
      if (reading && learned.length <= MOST_FITTED) example.take(reading);
      examples.push(example);
    }
    onProgress?.({ step: "Reading the memory", done: examples.length, total: learned.length, unit: "pairs" });
  }
  if (!saved && learned.length > 0) sketches?.save({ census, all });
  return { reader, examples };
}

function sketchOf({ query, title, rubric, checks }: Unembedded): Sketch {
  return [query.text, title, rubric, ...checks.filter(isBroken).map(({ constraint }) => constraint.kind)];
}

/** Only a fit needs an example's features, and only they need its card to be read. */
class LazyExample implements Example {
  readonly pair: Example["pair"];
  readonly grade: number;
  readonly source: string;
  readonly family: string;
  readonly typedFamily: string;
  readonly title: string;
  readonly rubric: string;
  readonly terms: Example["terms"];
  readonly vectors: Example["vectors"];
  readonly breaks: Example["breaks"];
  readonly #reader: Reader;
  #features: Example["features"] | undefined;

  constructor({ pair, grade, source }: LabelledPair, outline: Outline, breaks: Example["breaks"], reader: Reader) {
    [this.pair, this.grade, this.source, this.breaks, this.#reader] = [pair, grade, source, breaks, reader];
    ({
      family: this.family,
      typedFamily: this.typedFamily,
      title: this.title,
      rubric: this.rubric,
      terms: this.terms,
      vectors: this.vectors,
    } = outline);
  }

  get features(): Example["features"] {
    return this.#features ?? this.take(this.#reader.readText(this.pair));
  }

  take(reading: Unembedded): Example["features"] {
    this.#features = featuresOf({ ...reading, vectors: this.vectors });
    return this.#features;
  }
}
