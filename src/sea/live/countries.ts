import nationalities from "i18n-nationality";

const NAMERS = ["en", "ru"].map((language) => new Intl.DisplayNames(language, { type: "region" }));

/** The code and the names of the country whose zone this is. A zone is named by an adjective, as "Norwegian Exclusive Economic Zone" is, and may lack its code. */
export function countryNamesOf(zone: string, iso3: string | null | undefined): string[] {
  const adjective = zone.replace(/ exclusive economic zone$/i, "");
  const code = iso3 ? nationalities.alpha3ToAlpha2(iso3) : nationalities.getAlpha2Code(adjective, "en");
  const names = code ? [nationalities.alpha2ToAlpha3(code), ...NAMERS.flatMap((namer) => namer.of(code) ?? [])] : [];
  return [...new Set([...(iso3 ? [iso3] : []), ...names])];
}
