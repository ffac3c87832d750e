/** Words that say that a business has closed for good. The text is folded. */
export const CLOSED_FOR_GOOD =
  /permanently[ _-]closed|closed[ _-](?:permanently|for good|down|forever|its doors)|(?:shut|closed) our doors|out of business|ceased (?:trading|operations?)|no longer (?:open|in business|operat[a-z]+|trading|exists?)|shut down|defunct|закрыт[оаы]? (?:навсегда|окончательно|насовсем)|(?:навсегда|окончательно) закрыт|закрыл(?:ся|ась|ось|ись)|больше не (?:работа|существу)[а-я]+|ликвидирован|прекратил[аио]? (?:сво[юе] )?(?:работу|деятельность|существование)/;

/** A column called "status" is most often an assessor's or a pipeline's. It belongs to the card only where it tells of a closure. */
export function isClosure(status: string): boolean {
  const text = status.toLowerCase();
  return CLOSED_FOR_GOOD.test(text) || /^(closed|закрыт[оаы]?|не работает)\.?$|temporar|временно/.test(text);
}
