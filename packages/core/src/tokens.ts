/**
 * Token estimates from counts of character classes, weighted to follow the DeepSeek V3 tokenizer.
 * Characters / 4 is 62% too low on Chinese and 49% too low on package logs.
 */
const WEIGHT = {
  lowercase: 0.05,
  wordStart: 0.78,
  digitGroup: 1.17,
  punctuation: 0.21,
  punctuationRun: 0.64,
  newline: 0.54,
  han: 0.67,
  otherScript: 0.82,
  indent: 0.75,
}

type CharacterClass = 'lower' | 'upper' | 'digit' | 'space' | 'newline' | 'punctuation' | 'han' | 'other'

function classOf(code: number): CharacterClass {
  if (code >= 97 && code <= 122) return 'lower'
  if (code === 32 || code === 9) return 'space'
  if (code >= 65 && code <= 90) return 'upper'
  if (code >= 48 && code <= 57) return 'digit'
  if (code === 10 || code === 13) return 'newline'
  if (code < 128) return 'punctuation'
  return code >= 0x4e00 && code <= 0x9fff ? 'han' : 'other'
}

export function estimateTokens(text: string): number {
  let tokens = 0
  let previous: CharacterClass = 'newline'
  let run = 0
  for (let index = 0; index < text.length; index++) {
    const current = classOf(text.charCodeAt(index))
    run = current === previous ? run + 1 : 1
    switch (current) {
      case 'lower':
        tokens += WEIGHT.lowercase + (run === 1 && previous !== 'upper' ? WEIGHT.wordStart : 0)
        break
      case 'upper':
        if (run === 1) tokens += WEIGHT.wordStart
        break
      case 'digit':
        if (run % 3 === 1) tokens += WEIGHT.digitGroup
        break
      case 'space':
        if (run === 2) tokens += WEIGHT.indent
        break
      case 'newline':
        tokens += WEIGHT.newline
        break
      case 'punctuation':
        tokens += WEIGHT.punctuation + (run === 1 ? WEIGHT.punctuationRun : 0)
        break
      case 'han':
        tokens += WEIGHT.han
        break
      case 'other':
        tokens += WEIGHT.otherScript
    }
    previous = current
  }
  return Math.ceil(tokens)
}
