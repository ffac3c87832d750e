/** What a constraint asks for. `stated` is the query's own words. */
export type Asked =
  | { readonly code: "place" | "brand"; readonly names: readonly string[] }
  | { readonly code: "openAlways" | "openAtNight" | "openOnSunday" | "cheap" | "free" | "inBusiness" | "honest" }
  | { readonly code: "street" | "with" | "without"; readonly stated: string }
  | { readonly code: "nearSearcher" | "inViewport" }
  | { readonly code: "openAt"; readonly stated: string }
  | { readonly code: "priceLimit"; readonly amount: number; readonly currency: string }
  /** A limit with no currency, which may not be a price at all. */
  | { readonly code: "bareLimit"; readonly stated: string };

/**
 * The wording in prompts and in the names of features, whatever the reader's language. Cached replies and learned
 * weights are found by it, so it must not change.
 */
export function fixedWording(asked: Asked): string {
  switch (asked.code) {
    case "place":
    case "brand":
      return asked.names.join(" or ");
    case "openAlways":
      return "a place open round the clock";
    case "openAtNight":
      return "a place open at night";
    case "openOnSunday":
      return "a place open on Sunday";
    case "openAt":
      return `the hours «${asked.stated}»`;
    case "street":
    case "with":
      return `«${asked.stated}»`;
    case "without":
      return `a place without «${asked.stated}»`;
    case "inBusiness":
      return "a place that is still in business";
    case "honest":
      return "a text that was not padded to match the query";
    case "nearSearcher":
      return "a place near the searcher";
    case "inViewport":
      return "a place in the viewport";
    case "cheap":
      return "low prices";
    case "free":
      return "no charge";
    case "priceLimit":
      return `a price up to ${asked.amount} ${asked.currency}`;
    case "bareLimit":
      return `«${asked.stated}»`;
  }
}
