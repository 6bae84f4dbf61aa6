/** Tells what people write from what a generator does. */

/** Each letter, then those that commonly follow it in English and in code. */
const FOLLOWERS =
  'abcdfgiklmnprstuvwxyz baeijlorsuy cacehiklorstuy dabdegilorsuvy eabcdefghiklmnopqrstuvwxy faefilortuy gaeghilnorsu haeimortuy iabcdefglmnoprstvxz jaeosu keins ladefilopstuvy mabeilmopsuy nacdefghiklmnoprstuvy oabcdfgijklmnoprstuvwxy paehiloprstuy qlu rabcdefgiklmnoprstuvwy sacefhiklmopqstuwy tacdehilmoprstuwxy uabcdefgilmnoprst vaeio waehilnors xceipt yeimnopst zaeio'.split(
    ' ',
  )
const SHORT_WORD =
  /^(?:hmac|pbkdf|aes|rsa|id|to|by|of|in|is|on|db|my|v|js|ts|api|url|tls|ssl|jwt|ssh|aws|sql|xml|utf|sha|https?|html)$/
const PIECE = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g
const SAMPLE = 64

/** The words and numbers of a name in any case style, in lower case. */
export function wordsOf(name: string): string[] {
  return (name.match(PIECE) ?? []).map((word) => word.toLowerCase())
}

function isWord(word: string): boolean {
  if (SHORT_WORD.test(word)) return true
  if (word.length < 3 || !/[aeiouy]/.test(word)) return false
  let oddPairs = 0
  for (let index = 1; index < word.length; index++) {
    if (!FOLLOWERS[word.charCodeAt(index - 1) - 97]!.includes(word[index]!, 1)) oddPairs++
  }
  return oddPairs <= Math.floor(word.length / 7)
}

/** The share of the letters and digits that are in pronounceable words. */
function shareInWords(value: string): number {
  let [all, inWords] = [0, 0]
  for (const word of wordsOf(value.slice(0, SAMPLE))) {
    all += word.length
    // Three random letters are often pronounceable.
    if (isWord(word)) inWords += word.length === 3 ? 2 : word.length
  }
  return all === 0 ? 1 : inWords / all
}

/** Random characters, as opposed to words, numbers, and names made of them. */
export function isGibberish(value: string): boolean {
  const sample = value.slice(0, SAMPLE)
  // Hex may have hardly any letters.
  if (/^(?=.*\d)(?=.*[a-f])[\da-f]{32,}$/.test(sample)) return true
  if (sample.length < 10 || /[^!-~]/.test(sample) || !/[A-Za-z].*[A-Za-z].*[A-Za-z]/.test(sample)) return false
  const isMixed = /[a-z]/.test(sample) && /[A-Z]/.test(sample)
  if (!/\d/.test(sample)) return sample.length >= 16 && isMixed && shareInWords(sample) < 0.5
  const changes = sample.match(/\d(?=[A-Za-z])|[A-Za-z](?=\d)/g)?.length ?? 0
  if (changes >= 4 && isMixed) return shareInWords(sample) < 0.75
  return changes >= 2 && shareInWords(sample) < (/[-_./]/.test(sample) ? 0.3 : isMixed ? 0.7 : 0.5)
}

/** Words joined as in code or in the name of a resource: `my-tls-secret`, `auth/SET_TOKEN`, `test_parse_v2`. */
export function isName(value: string): boolean {
  if (/^[Tt]est_?[A-Z]{1,2}[a-z]{2}[\w/]*$/.test(value)) return true
  const isJoined = /^[A-Za-z]+\d{0,2}(?:[-_./:][A-Za-z]*\d{0,2}){0,12}$/.test(value) && !/^[A-Za-z]+\d+$/.test(value)
  return isJoined && shareInWords(value) >= 0.6
}

const MESSAGE_WORD =
  /\b(?:password|token|key|must|should|not|can't|cannot|please|your|enter|required|invalid|missing|expired|incorrect|too|char(?:acter)?s|least)\b/i

/** A label, message or description. A passphrase has neither a sentence's capital nor a message's words. */
export function isProse(value: string): boolean {
  if (/\p{Script=Han}/u.test(value)) return !/[!-~]{6}/.test(value.replace(/ [a-z]+ /g, ' '))
  if (/^[\p{L} ]+$/u.test(value) && /[^ -~]/.test(value)) return true
  if (!value.includes(' ') || /^my /i.test(value) || value.split(' ', 40).some(isGibberish)) return false
  return MESSAGE_WORD.test(value) || (/^[A-Z][a-z]+(?: [a-z]+)+[.!?:]?$/.test(value) && shareInWords(value) >= 0.6)
}
