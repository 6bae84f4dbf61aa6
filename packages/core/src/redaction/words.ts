/** Tells what people write from what a generator does. */

/** A letter's place in the alphabet, from 1, in either case. */
const placeOf = (code: number): number => code & 0x1f
const placesOf = (letters: string): number[] => Array.from(letters, (letter) => placeOf(letter.charCodeAt(0)))
const setOf = (letters: string): number => placesOf(letters).reduce((set, place) => set | (1 << place), 0)

/** Each letter, then those that commonly follow it in English and in code. */
const FOLLOWERS =
  'abcdfgiklmnprstuvwxyz baeijlorsuy cacehiklorstuy dabdegilorsuvy eabcdefghiklmnopqrstuvwxy faefilortuy gaeghilnorsu haeimortuy iabcdefglmnoprstvxz jaeosu keins ladefilopstuvy mabeilmopsuy nacdefghiklmnoprstuvy oabcdfgijklmnoprstuvwxy paehiloprstuy qlu rabcdefgiklmnoprstuvwy sacefhiklmopqstuwy tacdehilmoprstuwxy uabcdefgilmnoprst vaeio waehilnors xceipt yeimnopst zaeio'
    .split(' ')
    .map((row) => setOf(row.slice(1)))
const VOWELS = setOf('aeiouy')
/** Each as a number with five bits to a letter, so that looking a word up makes no string. */
const SHORT_WORDS = new Set(
  'hmac pbkdf aes rsa id to by of in is on db my v js ts api url tls ssl jwt ssh aws sql xml utf sha http https html'
    .split(' ')
    .map((word) => placesOf(word).reduce((packed, place) => (packed << 5) | place)),
)
const PIECE = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g
const SAMPLE = 64

/** The words and numbers of a name in any case style, in lower case. */
export function wordsOf(name: string): string[] {
  return (name.match(PIECE) ?? []).map((word) => word.toLowerCase())
}

const isDigit = (code: number): boolean => code >= 48 && code <= 57
const isUpper = (code: number): boolean => code >= 65 && code <= 90
const isLower = (code: number): boolean => code >= 97 && code <= 122

/** How much the letters from `start` to `end` count as a pronounceable word. */
function weightAsWord(value: string, start: number, end: number): number {
  let letters = 0
  let packed = 0
  let oddPairs = 0
  for (let index = start; index < end; index++) {
    const place = placeOf(value.charCodeAt(index))
    if (index > start && !(FOLLOWERS[placeOf(packed) - 1]! & (1 << place))) oddPairs++
    letters |= 1 << place
    packed = (packed << 5) | place
  }
  const length = end - start
  const isWord = (length >= 3 && letters & VOWELS && oddPairs * 7 <= length) || (length <= 5 && SHORT_WORDS.has(packed))
  // Three random letters are often pronounceable.
  return !isWord ? 0 : length === 3 ? 2 : length
}

/** The share of the letters and digits that are in pronounceable words, which part as in `wordsOf`. */
function shareInWords(value: string): number {
  const length = Math.min(value.length, SAMPLE)
  let all = 0
  let inWords = 0
  for (let start = 0, end = 0; start < length; start = end = Math.max(end, start + 1)) {
    while (end < length && isUpper(value.charCodeAt(end))) end++
    if (end - start <= 1) while (end < length && isLower(value.charCodeAt(end))) end++
    else if (end < length && isLower(value.charCodeAt(end))) end--
    all += end - start || Number(isDigit(value.charCodeAt(start)))
    if (end > start) inWords += weightAsWord(value, start, end)
  }
  return all === 0 ? 1 : inWords / all
}

/** Random characters, as opposed to words, numbers, and names made of them. */
export function isGibberish(value: string): boolean {
  const length = Math.min(value.length, SAMPLE)
  if (length < 10) return false
  let upper = 0
  let lower = 0
  let digits = 0
  let changes = 0
  for (let index = 0, before = 0; index < length; index++) {
    const code = value.charCodeAt(index)
    if (code < 33 || code > 126) return false
    if (isLower(code)) lower++
    else if (isUpper(code)) upper++
    else if (isDigit(code)) digits++
    if (isDigit(code) ? isLower(before | 0x20) : isDigit(before) && isLower(code | 0x20)) changes++
    before = code
  }
  // Hex may have hardly any letters.
  if (upper === 0 && digits > 0 && lower > 0 && /^[\da-f]{32,}$/.test(value.slice(0, SAMPLE))) return true
  if (upper + lower < 3) return false
  const isMixed = upper > 0 && lower > 0
  if (digits === 0) return length >= 16 && isMixed && shareInWords(value) < 0.5
  if (changes >= 4 && isMixed) return shareInWords(value) < 0.75
  return changes >= 2 && shareInWords(value) < (/[-_./]/.test(value.slice(0, SAMPLE)) ? 0.3 : isMixed ? 0.7 : 0.5)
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
  if (!/[^!-~]/.test(value)) return false
  if (/\p{Script=Han}/u.test(value)) return !/[!-~]{6}/.test(value.replace(/ [a-z]+ /g, ' '))
  if (/^[\p{L} ]+$/u.test(value) && /[^ -~]/.test(value)) return true
  if (!value.includes(' ') || /^my /i.test(value) || value.split(' ', 40).some(isGibberish)) return false
  return MESSAGE_WORD.test(value) || (/^[A-Z][a-z]+(?: [a-z]+)+[.!?:]?$/.test(value) && shareInWords(value) >= 0.6)
}
