// Snowball's Russian algorithm. The published port is many times slower, and a run meets tens of thousands of words. A test holds the two equal.
const VOWELS = "аеиоуыэюя";
const ending = (afterA: string, anywhere: string): RegExp =>
  new RegExp(`(?:${afterA && `(?<=[ая])(?:${afterA.replaceAll(" ", "|")})|`}${anywhere.replaceAll(" ", "|")})$`);

const GERUND = ending("в вши вшись", "ив ивши ившись ыв ывши ывшись");
const REFLEXIVE = ending("", "ся сь");
const ADJECTIVE = ending("", "ее ие ые ое ими ыми ей ий ый ой ем им ым ом его ого ему ому их ых ую юю ая яя ою ею");
const PARTICIPLE = ending("ем нн вш ющ щ", "ивш ывш ующ");
const VERB = ending(
  "ла на ете йте ли й л ем н ло но ет ют ны ть ешь нно",
  "ила ыла ена ейте уйте ите или ыли ей уй ил ыл им ым ен ило ыло ено ят ует уют ит ыт ены ить ыть ишь ую ю",
);
const NOUN = ending(
  "",
  "а ев ов ие ье е иями ями ами еи ии и ией ей ой ий й иям ям ием ем ам ом о у ах иях ях ы ь ию ью ю ия ья я",
);
const TO_FIRST_VOWEL = new RegExp(`^[^${VOWELS}]*[${VOWELS}]`);
/** Past two syllables that end in a consonant. */
const SECOND_REGION = new RegExp(`^(?:[^${VOWELS}]*[${VOWELS}]+[^${VOWELS}]){2}(.*)`, "s");

/** Of a word in lower case, with е for ё. */
export function snowballStem(word: string): string {
  const head = TO_FIRST_VOWEL.exec(word)?.[0];
  if (head === undefined) return word;
  let tail = word.slice(head.length);
  const cut = (pattern: RegExp): boolean => {
    const at = tail.search(pattern);
    if (at !== -1) tail = tail.slice(0, at);
    return at !== -1;
  };
  if (!cut(GERUND)) {
    cut(REFLEXIVE);
    if (cut(ADJECTIVE)) cut(PARTICIPLE);
    else if (!cut(VERB)) cut(NOUN);
  }
  cut(/и$/);
  if (/ость?$/.test(SECOND_REGION.exec(head + tail)?.[1] ?? "")) cut(/ость?$/);
  const wasSuperlative = cut(/ейше?$/);
  if (!cut(/(?<=н)н$/) && !wasSuperlative) cut(/ь$/);
  return head + tail;
}
