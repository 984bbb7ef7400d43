/** The items whose texts hold every word of the query: exact matches of the first text, then those that begin so. */
export function search<Item>(items: Item[], query: string, textsOf: (item: Item) => string[]): Item[] {
  const wanted = query.trim().toLowerCase();
  const words = wanted.split(/\s+/);
  const rank = (name: string) => (name === wanted ? 0 : name.startsWith(wanted) ? 1 : name.includes(wanted) ? 2 : 3);
  return items
    .map((item) => ({ item, texts: textsOf(item).map((text) => text.toLowerCase()) }))
    .filter(({ texts }) => words.every((word) => texts.some((text) => text.includes(word))))
    .sort((a, b) => rank(a.texts[0]) - rank(b.texts[0]))
    .map(({ item }) => item);
}
