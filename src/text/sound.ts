const RUSSIAN = "абвгдежзийклмнопрстуфхцчшщъыьэюя";
const LATIN = "a b v g d e zh z i i k l m n o p r s t u f h ts ch sh sh  i  e iu ia".split(" ");

/** Spellings that transliteration schemes, and people, choose between. In order. */
const SAME_SOUNDS: readonly (readonly [RegExp, string])[] = [
  [/shch|sch/g, "sh"],
  [/kh/g, "h"],
  [/ph/g, "f"],
  [/ts(?!h)|c(?=[eiy])/g, "s"],
  [/ck|q|c(?!h)/g, "k"],
  [/x/g, "ks"],
  [/w/g, "v"],
  [/[yj]|ee/g, "i"],
  [/oo/g, "u"],
  [/i[eo]/g, "e"],
  // An umlaut that is spelt out: "mueller".
  [/([aou])e/g, "$1"],
  [/([a-z])\1+/g, "$1"],
  // The fleeting vowel, which a Russian stem has already lost: "teremok".
  [/(?<=...)ok$/, "k"],
];

/** A rough Latin spelling of a folded word, on which «пятерочка», "pyaterochka" and "pjatjorochka" agree. */
export function soundOf(word: string): string {
  const latin = word.replace(/[а-я]/g, (letter) => LATIN[RUSSIAN.indexOf(letter)] ?? letter);
  return SAME_SOUNDS.reduce((sound, [spelling, usual]) => sound.replace(spelling, usual), latin);
}
