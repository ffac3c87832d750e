// Writes vocabulary/brands.tsv from npm's name-suggestion-index 9:
//   npx tsx scripts/make-brands.ts PATH/name-suggestion-index/dist/json/nsi.min.json
import { readFileSync } from "node:fs";
import { BRANDS_FILE, brandKeysOf } from "../src/judge/parse/vocabulary/brands.ts";
import { shippedVocabulary } from "../src/judge/setup.ts";
import { kindNamesOf } from "../src/places/categories.ts";
import { SortedFile } from "../src/text/sorted-file.ts";
import { wordsOf } from "../src/text/words.ts";
import { isEverydayWord } from "./everyday-words.ts";

interface Item {
  displayName: string;
  matchNames?: string[];
  locationSet: { include?: unknown[] };
  tags: Record<string, string>;
}

const NAME_TAG = /^(brand|name|alt_name|short_name|official_name)(:(en|ru))?$/;
/** The shops of makers, whose goods other shops sell and mend. */
const GOODS =
  /^brands\/shop\/(car|truck|motorcycle|bicycle|tyres|clothes|shoes|bag|watches|mobile_phone|computer|camera|appliance|paint|doors|bed|agrarian)$/;
/** Its offices seldom bear its name. */
const NATIONAL_POST =
  /^(Почта России|Post Office|Royal Mail|USPS|United States Postal Service|Canada Post|Australia Post|Белпочта|Казпочта)$/;
/** A name in everyday words is taken only from where Russian or English is spoken. */
const OURS = /^(001|ru|by|kz|us|gb|ca|au|nz|ie|conus|northern america)($|-)/;

const { kinds } = shippedVocabulary();
const index: Record<string, { items: Item[] }> = JSON.parse(readFileSync(process.argv[2] ?? "", "utf8")).nsi;
const rows = Object.entries(index).flatMap(([path, { items }]) => {
  const [tree, key = "", value = ""] = path.split("/");
  if (tree !== "brands") return [];
  const kindNames = [value.replaceAll("_", " "), ...kindNamesOf({ [key]: value })];
  return items.flatMap(({ displayName, matchNames = [], locationSet, tags }) => {
    const cuisines = tags.cuisine?.replaceAll("_", " ").split(";") ?? [];
    const ids = new Set(
      [...kindNames, ...cuisines].flatMap((name) => kinds.namedIn(wordsOf(name)).map(({ meaning }) => meaning.id)),
    );
    const name = tags.brand ?? displayName;
    const isOurs = locationSet.include?.some((place) => OURS.test(String(place)));
    const spellings = [
      ...Object.entries(tags).flatMap(([tag, text]) => (NAME_TAG.test(tag) ? text.split(";") : [])),
      ...matchNames,
    ];
    return spellings.flatMap((spelling) => {
      const words = wordsOf(spelling);
      const isWord = words.every(isEverydayWord) || spelling.length < 4;
      const isReadable = /^[\p{Script=Latin}\p{Script=Cyrillic}\P{L}]+$/u.test(spelling);
      if (!isReadable || (isWord && !isOurs)) return [];
      const marks =
        (isWord ? "w" : "") + (GOODS.test(path) || NATIONAL_POST.test(name) ? "g" : "") + (isOurs ? "" : "f");
      const keys = brandKeysOf(words).filter((one) => one.length > 1 && /\D/.test(one));
      return keys.map((one) => [one, tags["brand:wikidata"] ?? name, name, [...ids].join(","), marks]);
    });
  });
});
SortedFile.write(BRANDS_FILE, rows);
