import { readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { InputError } from "../errors.ts";
import { createDraft } from "../formats/write/draft.ts";
import { packagePath } from "../package-path.ts";
import { filled } from "../text/template.ts";
import type { Feature } from "./geojson.ts";

export interface MapLayer {
  /** For the legend. */
  readonly name: string;
  /** A boundary is drawn as a thin outline, under the rest. */
  readonly isBoundary?: boolean;
  /** A click shows a feature's properties. Its `name`, if it has one, is its label. */
  readonly features: readonly Feature[];
}

export interface MapPage {
  readonly title: string;
  /** The source, the cut-off, what is missing: whatever must travel with the picture. */
  readonly captions: readonly string[];
  readonly credit: string;
  readonly layers: readonly MapLayer[];
}

/** Writes `stem`.html, which needs no network, and `stem`.geojson. They may replace only an earlier map. */
export async function writeMap(page: MapPage, stem: string): Promise<{ html: string; geojson: string }> {
  const base = stem.replace(/\.(html?|geojson)$/i, "");
  const paths = { html: `${base}.html`, geojson: `${base}.geojson` };
  const foreign = Object.values(paths).find(
    (path) => statSync(path, { throwIfNoEntry: false })?.isFile() && !readFileSync(path).includes('"captions":['),
  );
  if (foreign) throw new InputError(`${foreign} exists, and is not a map that Lotsman drew. Give --out another name.`);
  const { layers, ...about } = page;
  const features = layers.flatMap(({ name, features }) =>
    features.map(({ geometry, properties }) => ({
      type: "Feature",
      geometry,
      properties: { ...properties, layer: name },
    })),
  );
  const leaflet = (file: string): string =>
    readFileSync(createRequire(import.meta.url).resolve(`leaflet/dist/${file}`), "utf8");
  const html = filled(readFileSync(packagePath("web/map.html"), "utf8").replace(/\/\* (\{\{\w+\}\}) \*\//g, "$1"), {
    style: leaflet("leaflet.css"),
    leaflet: leaflet("leaflet.js"),
    page: JSON.stringify(page).replaceAll("<", "\\u003c"),
  });
  for (const [path, text] of [
    [paths.geojson, JSON.stringify({ type: "FeatureCollection", ...about, features })],
    [paths.html, html],
  ] as const) {
    const draft = await createDraft(path);
    await draft.write(text);
    await draft.commit();
  }
  return paths;
}
