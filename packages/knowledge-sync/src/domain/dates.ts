const YEAR_FIRST = /^(\d{4})(?:\s*[-/.年]\s*(\d\d?)\s*[-/.月]\s*(\d\d?)日?|(\d\d)(\d\d))(?:[Tt\s,]+(\d.*))?$/
const YEAR_LAST = /^(\d\d?)[-/.](\d\d?)[-/.](\d{4})(?:[\s,]+(\d.*))?$/
const HAS_ZONE = /(?:z|utc|gmt|:\d\d(?:\.\d+)?\s*(?:gmt)?[+-]\d\d:?\d\d)$/i

function parseWithZone(text: string): string | undefined {
  const time = Date.parse(HAS_ZONE.test(text) ? text : `${text} UTC`)
  return Number.isNaN(time) ? undefined : new Date(time).toISOString()
}

/** `Date.parse` would take 30 February for 2 March. */
function parseDay(year: string, month: number, day: number, time: string): string | undefined {
  const exists = new Date(Date.UTC(Number(year), month - 1, day)).getUTCMonth() === month - 1
  return exists ? parseWithZone(`${year}/${month}/${day} ${time}`.trim()) : undefined
}

/** A date as a person wrote it, in ISO 8601. No zone means UTC. `undefined` if it is no date or could be two. */
export function parseDate(text: string): string | undefined {
  const yearFirst = YEAR_FIRST.exec(text)
  if (yearFirst) {
    const [, year, month = yearFirst[4], day = yearFirst[5], , , time = ''] = yearFirst
    return parseDay(year!, Number(month), Number(day), time)
  }
  const [, first, second, year, time = ''] = YEAR_LAST.exec(text) ?? []
  if (year !== undefined) {
    const [month, day] = [Number(first), Number(second)].sort((a, b) => a - b) as [number, number]
    return day > 12 || day === month ? parseDay(year, month, day, time) : undefined
  }
  const namesMonth = /(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec).*\d{4}/i.test(text)
  const plain = text.replace(/(?<=\d)(?:st|nd|rd|th)\b/, '')
  const parsed = namesMonth ? parseWithZone(plain) : undefined
  const hasOverflowed = !plain.includes(':') && /\b(?:29|30|31)\b/.test(plain) && Number(parsed?.slice(8, 10)) < 29
  return hasOverflowed ? undefined : parsed
}

const MONTHS = 'January February March April May June July August September October November December'.split(' ')

/** The words by which a query may name the time, such as "March 2026". */
export function dateWords(isoTime: string): string {
  return `${MONTHS[Number(isoTime.slice(5, 7)) - 1]} ${isoTime.slice(0, 4)}`
}
