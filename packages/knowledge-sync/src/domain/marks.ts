/** Where a snippet shows the words of a query. */

const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]+/gu
const ENDING = /(?<=\p{L}{3})(?:ing|ed|es|e|s)$/u
const COMMON = new Set('an and are at be by did do does for how in is it of on or the to was we what why'.split(' '))

/** In lower case. The parts of an identifier are words of their own. */
function wordsOf(text: string): { word: string; from: number }[] {
  const spaced = text.replace(UNSPACED, (run) => ' '.repeat(run.length))
  const found = spaced.matchAll(/\p{Lu}+(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{Lo}\p{M}]+|\p{N}+/gu)
  return [...found].map(({ 0: word, index }) => ({ word: word.toLowerCase(), from: index }))
}

/** The `[from, to)` of each word, with or without a plain English ending. A hit through a slip has no mark. */
export function marksOf(text: string, query: string): [number, number][] {
  const stem = (word: string): string => word.replace(ENDING, '')
  const typed = [...wordsOf(query), ...wordsOf(query.toLowerCase())].filter(({ word }) => !COMMON.has(word))
  const stems = new Set(typed.map(({ word }) => stem(word)))
  const whole = [...text.matchAll(/[a-z]+/gi)].map(({ 0: word, index }) => ({ word: word.toLowerCase(), from: index }))
  const spans = [...wordsOf(text), ...whole]
    .filter(({ word }) => stems.has(stem(word)) || stems.has(word))
    .map(({ word, from }): [number, number] => [from, from + word.length])
  for (const run of query.match(UNSPACED) ?? []) {
    const letters = Array.from(run)
    const pairs = letters.length === 1 ? letters : letters.slice(1).map((letter, at) => letters[at] + letter)
    for (const pair of pairs)
      for (const { index } of text.matchAll(new RegExp(pair, 'gu'))) spans.push([index, index + pair.length])
  }
  const marks: [number, number][] = []
  for (const span of spans.sort(([a], [b]) => a - b)) {
    const last = marks.at(-1)
    if (last && span[0] <= last[1]) last[1] = Math.max(last[1], span[1])
    else marks.push(span)
  }
  return marks
}
