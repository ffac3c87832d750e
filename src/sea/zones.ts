import type { Row } from "../agent/command.ts";
import { matchesOf, theArea } from "../geo/areas.ts";
import { Boundary, boxText, type Polygon } from "../geo/boundary.ts";
import { withOwnIds } from "../geo/named-features.ts";
import { seaDatasets, type ZoneFacts } from "./datasets.ts";

export type Zone = ZoneFacts["zones"][number] & {
  /** The dataset that it came in. */
  readonly source: string;
  boundary(): Boundary;
};

export function importedZones(workspace: string): Zone[] {
  const zones = seaDatasets(workspace)
    .list()
    .flatMap((dataset) =>
      (dataset.facts.kind === "zones" ? dataset.facts.zones : []).map((zone, at): Zone => {
        let boundary: Boundary | undefined;
        return {
          ...zone,
          source: dataset.name,
          boundary: () => (boundary ??= new Boundary(dataset.json(`${at}`) as Polygon[])),
        };
      }),
    );
  return withOwnIds(zones);
}

export function theZone(zones: readonly Zone[], wanted: string): Zone {
  const mend =
    zones.length > 0
      ? "`sea zones` lists the imported ones; try a part of the name, in the language of the file."
      : "No zones are imported: run `lotsman sea import FILE.geojson`.";
  return theArea(zones, wanted, rowOfZone, mend, "zone");
}

export function zonesLike(zones: readonly Zone[], name: string | undefined): readonly Zone[] {
  return name === undefined ? zones : matchesOf(zones, name).map(({ area }) => area);
}

export function rowOfZone({ id, name, source, box, note }: Zone): Row {
  return { id, name, source, extent: boxText(box), note };
}

/** As a result states it. */
export function statedBoundary(zone: Zone | undefined): Row | null {
  return zone ? { id: zone.id, name: zone.name, source: zone.source, ...(zone.note && { note: zone.note }) } : null;
}
