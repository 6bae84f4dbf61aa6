/** A Kubernetes Secret in YAML, where every value of `data` is secret whatever its key. */
import type { Finding } from './findings.ts'
import { eachMatch, matchAt, NEW_LINE } from './scan.ts'
import { isPlaceholder } from './values.ts'

const KIND = /kind: Secret(?=$|[\r\n\\"])/g
const DATA = new RegExp(String.raw`(?:data|stringData):(?<=(?:^|${NEW_LINE})( {0,20})\w{4,10}:)`, 'g')
const ENTRY = new RegExp(String.raw`${NEW_LINE}( {1,40})[\w.-]{1,253}: (?:\\{0,15}["'])?([^\s"'\\]*)`, 'dy')
/** What separates one object from the next, in a file or in a list. */
const BOUNDARY = /---|- apiVersion:/
/** How far from `kind` its `data` is looked for. kubectl prints it before, and people write it after. */
const REACH = 4000

export function findSecretManifests(text: string, found: Finding[]): void {
  let readUntil = 0
  eachMatch(KIND, text, ({ index }) => {
    const before = text.slice(Math.max(readUntil, index - REACH), index).split(BOUNDARY)
    const from = index - before.at(-1)!.length
    const object = text.slice(from, index + REACH).split(BOUNDARY, 1)[0]!
    eachMatch(DATA, object, (data) => {
      let end = from + data.index + data[0].length
      for (let entry; (entry = matchAt(ENTRY, text, end)) && entry[1]!.length > data[1]!.length;) {
        end = ENTRY.lastIndex
        if (!isPlaceholder(entry[2]!)) found.push({ kind: 'secret', start: entry.indices![2]![0], end })
      }
      return end - from
    })
    return (readUntil = from + object.length)
  })
}
